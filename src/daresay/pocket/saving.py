"""Games and decks to a file, and back."""

from collections.abc import Iterable
from datetime import date

import msgspec
from msgspec import Struct

from daresay.core.message import Message, words
from daresay.pocket import news, restoring
from daresay.rooms import lock
from daresay.storage import restore
from daresay.storage.folder import FILE_NAME
from daresay.web.routing import Request, Response, Routes, decoded, download, json_response

routes = Routes()

SQLITE = "application/vnd.sqlite3"


class Proof(Struct):
    token: str


@routes.get("/api/ping")
async def ping(request: Request) -> Response:
    return json_response({"cookie": True})


@routes.post("/api/saved")
async def save_everything(request: Request) -> Response:
    """But not the private games, or whoever picked up the phone would need no PIN to read them."""
    saved = (request.site.rooms.database.folder / FILE_NAME).read_bytes()
    return download(restore.marked(saved), SQLITE, f"daresay-pocket-{date.today()}.sqlite3")


@routes.post("/api/rooms/{code}/saved")
async def save_a_private_game(request: Request) -> Response:
    site, token = request.site, decoded(request.body, msgspec.json.Decoder(Proof)).token
    room = await request.room()
    file = site.rooms.database.room_files.find(room.code)
    if not (token and file and room.state.record.has(site.device(request.browser, room, token))):
        raise lock.locked(room.state.record)
    return download(file.path.read_bytes(), SQLITE, f"daresay-{room.code}.sqlite3")


@routes.post("/api/restore")
async def bring_back(request: Request) -> Response:
    def told(sentences: Iterable[Message]) -> str:
        return " ".join(words(sentence, request.language) for sentence in sentences)

    restored = await restoring.bring_back(
        request.site.rooms, request.body, request.browser, request.all("take")
    )
    offers = {id: told(news.comparison(offer, request.language)) for id, offer in restored.offers.items()}
    return json_response({"message": told(news.outcome(restored)), "offers": offers})
