"""A device's socket: `hello`, then taps up and whole views down."""

import asyncio
import time
from typing import Any, Literal

import msgspec
from aiohttp import WSMsgType, web
from msgspec import Struct

from daresay.core.refusal import Refused
from daresay.rooms.room import Room
from daresay.web.outbox import Outbox
from daresay.web.site import BROWSER, SITE, Site, decoded

routes = web.RouteTableDef()

_HEARTBEAT_SECONDS = 15
_HELLO_SECONDS = 10
_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)


class Hello(Struct, tag="hello"):
    token: str = ""  # a browser that has lost its token is known by its cookie


class Act(Struct, tag="act"):
    rev: int
    id: str
    answers: dict[str, Any] | None = None


class Ping(Struct, tag="ping"):
    pass


_MESSAGE: msgspec.json.Decoder[Hello | Act | Ping] = msgspec.json.Decoder(Hello | Act | Ping)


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
            room, device = _identify(site, request, hello)
            room.connect(device, outbox)
            try:
                if "Cookie" in request.headers:
                    await site.rooms.keys.keep(request[BROWSER], room.scene.table, device)
                await _listen(site, outbox, room, device)
            finally:
                room.disconnect(device, outbox)
    except TimeoutError:
        outbox.refuse(Refused("no_hello", f"No hello came within {_HELLO_SECONDS} seconds."))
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
                raise Refused("too_big", f"A message can be at most {most:,} bytes.")
            match decoded(received.data, _MESSAGE):
                case Act(rev, id, answers) if room:
                    await room.act(device, rev, id, answers)
                case Ping():
                    outbox.say(
                        {"type": "pong", "now": int(time.time() * 1000), "version": site.assets.version}
                    )
                case Hello() as hello if room is None:
                    return hello
                case _:
                    raise Refused("malformed", "Say hello first, and only once.")
        except Refused as why:
            site.refusals.count(outbox)
            outbox.refuse(why)


def _identify(site: Site, request: web.Request, hello: Hello) -> tuple[Room, int]:
    try:
        room = site.rooms.open(request.match_info["code"])
        table = room.scene.table
        device = (
            table.device_with(hello.token)
            if hello.token
            else site.rooms.keys.device(request[BROWSER], room.scene.table)
        )
        if device is None:
            raise Refused("no_seat", "This device is not in this room. Join it again.")
    except Refused:
        # A device with a good token gets in however many wrong guesses its neighbours have made.
        site.wrong_codes.count(site.visitor(request))
        raise
    return room, device
