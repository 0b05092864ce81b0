"""One socket as a room sees it: a place to put frames, which never has to be waited for."""

import asyncio
import struct
from socket import SO_SNDBUF, SOL_SOCKET
from typing import Literal

from aiohttp import web

from daresay.core.language import ENGLISH
from daresay.core.refusal import Refused
from daresay.rooms.views.frames import Held
from daresay.web.conversation import refusal

_BACKLOG_BYTES = 8192
_RETRY_SECONDS = 0.2
_WHOLE_TEXT = 0x81
_PING = b"\x89\x00"

# Views wait here until the loop has made all that one commit brought. Writing them in one go, and not
# between one view and the next, saves a tenth of a busy server's CPU.
_ready: list[tuple["Outbox", bytes]] = []


def _write_ready() -> None:
    views = _ready.copy()
    _ready.clear()
    for outbox, frame in views:
        outbox._write(frame)


class Outbox:
    __slots__ = (
        "_closing",
        "_transport",
        "_unsent",
        "held",
        "language",
        "quiet_rounds",
        "socket",
        "wants_cheers",
    )

    def __init__(self, socket: "web.WebSocketResponse[Literal[False]]", transport: asyncio.Transport) -> None:
        self.socket = socket
        self.language = ENGLISH
        self.held: Held | None = None
        self.wants_cheers = False
        self.quiet_rounds = 0  # of the heartbeat, since the device was last heard
        self._transport = transport
        # Left alone, the system would queue megabytes of old views for a phone that sleeps.
        transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, 4 * _BACKLOG_BYTES)
        self._unsent: bytes | None = None
        self._closing: asyncio.Task[bool] | None = None

    def show(self, frame: bytes) -> None:
        """Send a view. While the device is not reading, only the newest is kept."""
        if self._unsent is None:
            if self._transport.get_write_buffer_size() <= _BACKLOG_BYTES:
                if not _ready:
                    asyncio.get_running_loop().call_soon(_write_ready)
                _ready.append((self, frame))
                return
            asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._try_again)
        self._unsent = frame
        if self.held:  # the next may take this one's place, so it must be whole
            self.held = Held()

    def send(self, message: bytes) -> None:
        _write_ready()  # nothing may overtake a view
        if self._transport.get_write_buffer_size() <= _BACKLOG_BYTES:
            self._write(message)

    def cheer(self, message: bytes) -> None:
        if self.wants_cheers:
            self.send(message)

    def dismiss(self, why: Refused) -> None:
        self._unsent = None
        self.send(refusal(why, self))
        self._closing = asyncio.create_task(self.socket.close())

    def ping(self) -> None:
        if not (self.socket.closed or self._transport.is_closing()):
            self._transport.write(_PING)

    def drop(self) -> None:
        self._transport.abort()

    def _try_again(self) -> None:
        frame, self._unsent = self._unsent, None
        if frame and not self._transport.is_closing():
            self.show(frame)

    def _write(self, text: bytes) -> None:
        # RFC 6455, section 5.2. aiohttp's own send is three coroutines deep, and this runs for every
        # device at every move.
        if self.socket.closed or self._transport.is_closing():
            return
        size = len(text)
        if size < 126:
            header = struct.pack("!BB", _WHOLE_TEXT, size)
        elif size < 65536:
            header = struct.pack("!BBH", _WHOLE_TEXT, 126, size)
        else:
            header = struct.pack("!BBQ", _WHOLE_TEXT, 127, size)
        self._transport.write(header + text)
