"""All that there is for guests elsewhere. A route that is not named here does not exist for them.

A long key stands where a room's code would: one to join it, and another to write cards for it.
"""

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.decks import ImportOptions, Reading
from daresay.rooms.registry import RoomRegistry
from daresay.rooms.room import Room
from daresay.rooms.sharing import Purpose
from daresay.web import api, pages, write_routes
from daresay.web.routing import Request, Response, Routes, no_page
from daresay.web.site import Site

routes = Routes()


class GuestsSite(Site):
    """It has limits' counters of its own, so nobody elsewhere can use up those of anyone at home."""

    elsewhere = True

    def __init__(self, registry: RoomRegistry, version: str) -> None:
        super().__init__(registry, "", version, _read_no_deck)

    async def open(self, code: str, purpose: Purpose = "join") -> Room:
        if found := self.rooms.sharing.code_for(purpose, code):
            try:
                if (room := await self.rooms.open(found)).state.rules.party:
                    return room
            except Refused as refusal:
                if refusal.code != "no_room":
                    raise
        raise Refused("no_room", say("This link leads to no game. Ask the host for a new one."))


async def _read_no_deck(data: bytes, filename: str, options: ImportOptions) -> Reading:
    raise no_page()


@routes.get("/r/{code}")
async def room(request: Request) -> Response:
    return pages.room_page(request, await request.room())


@routes.get("/r/{code}/rules")
async def how_to_play(request: Request) -> Response:
    room = await request.room()
    rules = room.state.rules
    return request.page(f"games/{rules.name}/rules.html", rules=rules, code=request.code_of(room))


@routes.get("/{game}/sentences.json")
async def sentences(request: Request) -> Response:
    rules = request.site.rooms.games.get(request.params["game"])
    if rules is None or rules.party is None:
        raise no_page()
    return await pages.sentences(request)


routes.post("/api/rooms/{code}/devices")(api.add_device)
routes.get("/r/{code}/write")(write_routes.form)
routes.post("/r/{code}/write")(write_routes.send_in)
