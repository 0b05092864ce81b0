"""Getting frames to sockets without ever waiting for a slow one."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from daresay.core.refusal import Refused

_RETRY_SECONDS = 0.2


class Line:
    """One socket, as a room sees it."""

    __slots__ = ("_courier", "_transport", "socket")

    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, courier: "Courier"
    ) -> None:
        self.socket = socket
        self._transport = transport
        self._courier = courier

    @property
    def backed_up(self) -> bool:
        return not self._transport.is_closing() and self._transport.get_write_buffer_size() > 0

    def show(self, frame: bytes) -> None:
        self._courier.post(self, frame)

    def dismiss(self, why: Refused) -> None:
        self._courier.hang_up(self, why)

    async def refuse(self, why: Refused) -> None:
        await self.say({"type": "refused", "code": why.code, "message": why.message})

    async def say(self, message: dict[str, object]) -> None:
        with suppress(ConnectionError):
            await self.socket.send_frame(msgspec.json.encode(message), WSMsgType.TEXT)


class Courier:
    """Keeps only the newest unsent frame for each line, and sends them all from one task."""

    def __init__(self) -> None:
        self._due: dict[Line, bytes] = {}
        self._round: asyncio.Task[None] | None = None
        self._retry: asyncio.TimerHandle | None = None
        self._farewells: set[asyncio.Task[None]] = set()

    def post(self, line: Line, frame: bytes) -> None:
        self._due[line] = frame
        if self._round is None:
            self._round = asyncio.create_task(self._deliver())

    def hang_up(self, line: Line, why: Refused) -> None:
        async def farewell() -> None:
            await line.refuse(why)
            await line.socket.close()

        self._due.pop(line, None)
        task = asyncio.create_task(farewell())
        self._farewells.add(task)
        task.add_done_callback(self._farewells.discard)

    async def _deliver(self) -> None:
        due, self._due, self._round = self._due, {}, None
        for line, frame in due.items():
            if line.backed_up:
                self._due.setdefault(line, frame)
                continue
            try:  # noqa: SIM105 (`suppress` costs more than the rest of this loop)
                # With an empty buffer this writes and returns, and never waits.
                await line.socket.send_frame(frame, WSMsgType.TEXT)
            except ConnectionError:
                pass
        if self._due and self._retry is None:
            self._retry = asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._try_again)

    def _try_again(self) -> None:
        self._retry = None
        for line, frame in list(self._due.items()):
            self.post(line, frame)
