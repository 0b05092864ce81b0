"""Making and joining rooms over HTTP."""

from typing import Any

import msgspec
from msgspec import Struct

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.rooms import evenings
from daresay.web.language import cards_language
from daresay.web.routing import Request, Response, Routes, decoded, json_response

routes = Routes()


class NewRoom(Struct, forbid_unknown_fields=True):
    game: str
    players: list[str] = []
    options: dict[str, Any] = {}
    decks: list[str] | None = None
    start: bool = False
    pin: str | None = None
    children: list[str] = []
    non_readers: list[str] = []


class NewDevice(Struct, forbid_unknown_fields=True):
    players: list[str] = []
    returning: bool = False
    audience: bool = False


class Unlock(Struct, forbid_unknown_fields=True):
    pin: str = ""
    players: list[str] = []
    token: str = ""


class Asker(Struct, forbid_unknown_fields=True):
    token: str = ""


@routes.post("/api/rooms")
async def create_room(request: Request) -> Response:
    site = request.site
    asked = decoded(request.body, msgspec.json.Decoder(NewRoom))
    site.new_rooms.count(request.visitor)
    room, token = await site.rooms.create(
        asked.game,
        asked.players,
        request.browser,
        options=cards_language(request.language) | asked.options,
        decks=asked.decks,
        start=asked.start,
        pin=asked.pin,
        children=asked.children,
        non_readers=asked.non_readers,
    )
    return json_response({"code": room.code, "token": token}, 201)


@routes.post("/api/rooms/{code}/devices")
async def add_device(request: Request) -> Response:
    site = request.site
    asked = decoded(request.body, msgspec.json.Decoder(NewDevice))
    room = await request.room()
    device, token = await room.join(
        asked.players,
        request.browser,
        returning=asked.returning,
        watching=asked.audience,
        elsewhere=site.elsewhere,
    )
    await site.rooms.memberships.keep(request.browser, room.code, device)
    return json_response({"token": token}, 201)


@routes.post("/api/rooms/{code}/unlock")
async def unlock(request: Request) -> Response:
    site = request.site
    asked = decoded(request.body, msgspec.json.Decoder(Unlock))
    room = await request.room()
    device = site.device(request.browser, room, asked.token)
    if not room.state.rules.policy.locks:
        raise Refused("bad_pin", say("{game} takes no PIN.", game=room.state.rules.title))
    return json_response({"token": await room.unlock(device, asked.pin, asked.players)})


@routes.post("/api/rooms/{code}/set-up")
async def set_up(request: Request) -> Response:
    """The game's set-up page with the decks that this device may choose, and what is chosen now."""
    site = request.site
    asked = decoded(request.body, msgspec.json.Decoder(Asker))
    room = await request.room()
    device, state = site.device(request.browser, room, asked.token), room.state
    # A cookie shows which browser this is, but not who is holding it.
    if not room.sets_up(device) or (state.rules.policy.locks and not asked.token):
        raise Refused("not_yours", say("The options cannot be changed from here just now."))
    decks, template = site.rooms.store.decks_for(state, device), f"games/{state.rules.name}/new.html"
    rules = state.rules.played_as(state.rules.variant(state.record.options))
    page = request.page(template, rules=rules, decks=decks, of_age=True).body.decode()
    return json_response(
        {"page": page, "options": evenings.next_options(state), "decks": evenings.next_decks(state)}
    )
