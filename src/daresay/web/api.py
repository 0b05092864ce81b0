"""Making and joining rooms over HTTP."""

from typing import Any

import msgspec
from aiohttp import web
from msgspec import Struct

from daresay.web.site import BROWSER, SITE, decoded, json_response

routes = web.RouteTableDef()


class NewRoom(Struct, forbid_unknown_fields=True):
    game: str
    players: list[str] = []
    options: dict[str, Any] = {}
    decks: list[str] | None = None
    start: bool = False


class NewDevice(Struct, forbid_unknown_fields=True):
    players: list[str] = []
    returning: bool = False


@routes.post("/api/rooms")
async def create_room(request: web.Request) -> web.Response:
    site = request.app[SITE]
    asked = decoded(await request.read(), msgspec.json.Decoder(NewRoom))
    site.new_rooms.count(site.visitor(request))
    room, token = await site.rooms.create(
        asked.game,
        asked.players,
        request[BROWSER],
        options=asked.options,
        decks=asked.decks,
        start=asked.start,
    )
    return json_response({"code": room.scene.table.code, "token": token}, 201)


@routes.post("/api/rooms/{code}/devices")
async def add_device(request: web.Request) -> web.Response:
    site = request.app[SITE]
    asked = decoded(await request.read(), msgspec.json.Decoder(NewDevice))
    room = site.room(request)
    device, token = await room.join(asked.players, returning=asked.returning)
    await site.rooms.keys.keep(request[BROWSER], room.scene.table, device)
    return json_response({"token": token}, 201)
