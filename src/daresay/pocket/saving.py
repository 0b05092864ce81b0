"""Games and decks to a file, and back."""

import msgspec
from msgspec import Struct

from daresay.core.message import say, words
from daresay.core.refusal import Refused
from daresay.rooms import lock
from daresay.storage.folder import FILE_NAME
from daresay.storage.restore import restore
from daresay.web.routing import Request, Response, Routes, decoded, download, json_response

routes = Routes()

_MOST_MEGABYTES = 100
_SQLITE = "application/vnd.sqlite3"


class Proof(Struct):
    token: str


@routes.get("/api/ping")
async def ping(request: Request) -> Response:
    return json_response({"cookie": True})


@routes.post("/api/saved")
async def save_everything(request: Request) -> Response:
    """But not the private games, or whoever picked up the phone would need no PIN to read them."""
    return download((request.site.rooms.database.folder / FILE_NAME).read_bytes(), _SQLITE, FILE_NAME)


@routes.post("/api/rooms/{code}/saved")
async def save_a_private_game(request: Request) -> Response:
    site, token = request.site, decoded(request.body, msgspec.json.Decoder(Proof)).token
    room = await request.room()
    file = site.rooms.database.room_files.find(room.code)
    if not (token and file and room.state.record.has(site.device(request.browser, room, token))):
        raise lock.locked(room.state.record)
    return download(file.path.read_bytes(), _SQLITE, f"daresay-{room.code}.sqlite3")


@routes.post("/api/restore")
async def bring_back(request: Request) -> Response:
    if len(request.body) > _MOST_MEGABYTES * 1024 * 1024:
        raise Refused("too_big", say("The file is larger than the limit of {most} MB.", most=_MOST_MEGABYTES))
    restored = await restore(request.site.rooms.database, request.body, request.browser)
    news = say(
        "Games brought back: {games}. Decks: {decks}. Already here, and left as they are: {others}.",
        games=restored.games,
        decks=restored.decks,
        others=restored.already_here,
    )
    return json_response({"message": words(news, request.language)})
