"""The event loop: uvloop or, on Windows, asyncio's proactor with a listening socket that stays open."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

Accepted = tuple[socket.socket, Any]

_PAUSE_SECONDS = 0.01  # so that a fault which lasts does not spin


def keep_accepting(loop: asyncio.AbstractEventLoop, proactor: Any) -> None:
    """A client that resets as it is accepted makes the loop close the listener (CPython issue 93821).

    The selector loop is free of that, but on Windows it runs no subprocess and holds only 512 sockets.
    """
    accept = proactor.accept
    proactor.accept = lambda listener: loop.create_task(_next_client(accept, listener))
    loop.set_exception_handler(_report)


async def _next_client(
    accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket
) -> Accepted:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(_PAUSE_SECONDS)


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """The proactor watches each accept from a task of its own, which fails with the same reset."""
    if not (isinstance(context.get("exception"), OSError) and "accept_coro" in repr(context.get("future"))):
        loop.default_exception_handler(context)


if sys.platform == "win32":

    def new_loop() -> asyncio.AbstractEventLoop:
        proactor = asyncio.IocpProactor()
        loop = asyncio.ProactorEventLoop(proactor)
        keep_accepting(loop, proactor)
        return loop

else:
    import uvloop

    def new_loop() -> asyncio.AbstractEventLoop:
        return uvloop.new_event_loop()
