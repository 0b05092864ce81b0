"""A device's WebSocket."""

import asyncio
from typing import Literal

from aiohttp import WSMsgType, web

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.server.adapter import BROWSER, SITE, visitor
from daresay.server.heartbeat import Heartbeat
from daresay.server.outbox import Outbox
from daresay.web.conversation import Conversation, refusal

routes = web.RouteTableDef()

_HELLO_SECONDS = 10
_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)
_SIGNS_OF_LIFE = (*_DATA, WSMsgType.PING, WSMsgType.PONG)

HEARTBEAT = web.AppKey("heartbeat", Heartbeat)


@routes.get("/api/rooms/{code}/socket")
async def socket(request: web.Request) -> web.StreamResponse:
    site = request.app[SITE]
    # Compression would take seven times the memory. A message a little over the limit is refused
    # in words; one far over it closes the socket unread.
    socket: web.WebSocketResponse[Literal[False]] = web.WebSocketResponse(
        compress=False,
        decode_text=False,
        autoping=False,
        max_msg_size=site.rooms.limits.message_bytes * 16,
    )
    await socket.prepare(request)
    if request.transport is None or request.transport.is_closing():
        return socket
    outbox = Outbox(socket, request.transport)
    code, known = request.match_info["code"], "Cookie" in request.headers
    conversation = Conversation(site, outbox, code, request[BROWSER], visitor(request), known=known)
    watched = request.app[HEARTBEAT].watch(outbox)
    try:
        async with asyncio.timeout(_HELLO_SECONDS) as waiting:
            while (received := await socket.receive()).type in _SIGNS_OF_LIFE:
                outbox.quiet_rounds = 0
                if received.type is WSMsgType.PING:
                    site.messages.count(outbox)
                    await socket.pong(received.data)
                elif received.type in _DATA:
                    await conversation.hear(received.data)
                    if conversation.room and waiting.when():
                        waiting.reschedule(None)
    except TimeoutError:
        late = Refused("no_hello", say("No hello came within {seconds} seconds.", seconds=_HELLO_SECONDS))
        outbox.send(refusal(late, outbox))
    except Refused as why:
        outbox.send(refusal(why, outbox))
    finally:
        watched.discard(outbox)
        conversation.end()
    await socket.close()
    return socket
