"""Games and decks to a file, and back."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct

from daresay.core.message import Message, say, words
from daresay.core.refusal import Refused
from daresay.pocket import restoring
from daresay.rooms import lock
from daresay.storage.folder import FILE_NAME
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
    restored = await restoring.bring_back(
        request.site.rooms, request.body, request.browser, request.all("take")
    )
    offers = {id: words(offer, request.language) for id, offer in restored.offers.items()}
    news = " ".join(words(sentence, request.language) for sentence in _news(restored))
    return json_response({"message": news, "offers": offers})


def _news(restored: restoring.Restored) -> Iterator[Message]:
    if restored.games or restored.decks or restored.already_here:
        yield say(
            "Games brought back: {games}. Decks: {decks}. Already here, and left as they are: {others}.",
            games=len(restored.games),
            decks=len(restored.decks),
            others=restored.already_here,
        )
    elif not restored.offers and not restored.not_played:
        yield say("That file holds no game and no deck.")
    if restored.not_played:
        yield say("The file holds a game that this edition of Daresay does not have.")
