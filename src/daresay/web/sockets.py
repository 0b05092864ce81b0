"""A device's socket: `hello`, then taps up and whole views down."""

import asyncio
from typing import Any, Literal

import msgspec
from aiohttp import WSMsgType, web
from msgspec import Struct

from daresay import locales
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.rooms import cheers, clock, lock
from daresay.rooms.room import Room
from daresay.web.outbox import Outbox
from daresay.web.site import BROWSER, SITE, Site, decoded

routes = web.RouteTableDef()

_HEARTBEAT_SECONDS = 15
_HELLO_SECONDS = 10
_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)


class Hello(Struct, tag="hello"):
    token: str = ""  # a browser that has lost its token is known by its cookie
    language: str = ""
    cheers: bool = False


class Act(Struct, tag="act"):
    rev: int
    id: str
    answers: dict[str, Any] | None = None


class Cheer(Struct, tag="cheer"):
    kind: cheers.Kind


class Ping(Struct, tag="ping"):
    pass


_MESSAGE: msgspec.json.Decoder[Hello | Act | Cheer | Ping] = msgspec.json.Decoder(Hello | Act | Cheer | Ping)


@routes.get("/api/rooms/{code}/socket")
async def socket(request: web.Request) -> web.StreamResponse:
    site = request.app[SITE]
    # Compression would take seven times the memory. A message a little over the limit is refused
    # in words; one far over it closes the socket unread.
    socket: web.WebSocketResponse[Literal[False]] = web.WebSocketResponse(
        compress=False,
        decode_text=False,
        heartbeat=_HEARTBEAT_SECONDS,
        max_msg_size=site.rooms.limits.message_bytes * 16,
    )
    await socket.prepare(request)
    if request.transport is None or request.transport.is_closing():
        return socket
    outbox = Outbox(socket, request.transport)
    try:
        async with asyncio.timeout(_HELLO_SECONDS):
            hello = await _listen(site, outbox, None, 0)
        if hello:
            outbox.language, outbox.wants_cheers = locales.language(hello.language), hello.cheers
            room, device = await _identify(site, request, hello)
            room.connect(device, outbox)
            try:
                if "Cookie" in request.headers:
                    await site.rooms.memberships.keep(request[BROWSER], room.code, device)
                await _listen(site, outbox, room, device)
            finally:
                room.disconnect(device, outbox)
    except TimeoutError:
        outbox.refuse(
            Refused("no_hello", say("No hello came within {seconds} seconds.", seconds=_HELLO_SECONDS))
        )
    except Refused as why:
        outbox.refuse(why)
    await socket.close()
    return socket


async def _listen(site: Site, outbox: Outbox, room: Room | None, device: int) -> Hello | None:
    """Answer messages until the socket closes or, while there is no room yet, until `hello`."""
    most = site.rooms.limits.message_bytes
    while True:
        received = await outbox.socket.receive()
        if received.type not in _DATA:
            return None
        site.messages.count(outbox)
        try:
            if len(received.data) > most:
                raise Refused("too_big", say("A message can be at most {most} bytes.", most=most))
            match decoded(received.data, _MESSAGE):
                case Act(rev, id, answers) if room:
                    await room.act(device, rev, id, answers)
                case Cheer(kind) if room:
                    room.cheer(device, kind)
                case Ping():
                    outbox.send({"type": "pong", "now": clock.milliseconds(), "version": site.assets.version})
                case Hello() as hello if room is None:
                    return hello
                case _:
                    raise Refused("malformed", say("Say hello first, and only once."))
        except Refused as why:
            site.refusals.count(outbox)
            outbox.refuse(why)


async def _identify(site: Site, request: web.Request, hello: Hello) -> tuple[Room, int]:
    try:
        room = await site.rooms.open(request.match_info["code"])
        device = site.device(request, room, hello.token)
    except Refused:
        # A device with a good token gets in however many wrong guesses its neighbours have made.
        site.wrong_codes.count(site.visitor(request))
        raise
    # A cookie shows which browser this is, but not who is holding it.
    if room.state.rules.policy.locks and not hello.token:
        if not room.state.record.has(device):
            raise Refused("no_seat", say("This device is not in this room. Join it again."))
        raise lock.locked(room.state.record)
    return room, device
