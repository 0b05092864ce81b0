"""Windows' loop is plain Python but for its proactor, so here it runs on one that fails as that does."""

import asyncio
import gc
import socket
import time
from asyncio.proactor_events import BaseProactorEventLoop

import pytest

from daresay.server.event_loop import keep_accepting


class Proactor:
    """Its first client resets while it is being accepted. It then waits for the next."""

    def __init__(self):
        self.accepts = []

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        async def accept_coro():
            await future

        future = self.loop.create_future()
        if not self.accepts:
            future.set_exception(OSError(22, "The specified network name is no longer available"))
        self.accepts.append(future)
        self.loop.create_task(accept_coro())
        return future

    def recv(self, *_):
        return self.loop.create_future()

    def select(self, timeout):
        time.sleep(min(timeout, 0.01))
        return []

    def close(self):
        pass

    def _stop_serving(self, listener):
        pass


@pytest.mark.parametrize("mended", [False, True])
def test_a_client_that_resets_leaves_the_listener_open(mended, caplog):
    async def serve():
        listener = socket.create_server(("127.0.0.1", 0))
        server = await loop.create_server(asyncio.Protocol, sock=listener)
        while listener.fileno() != -1 and not proactor.accepts[1:]:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        is_open = listener.fileno() != -1
        server.close()
        await asyncio.sleep(0.01)
        return is_open

    proactor = Proactor()
    loop = BaseProactorEventLoop(proactor)
    if mended:
        keep_accepting(loop, proactor)
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        is_open = runner.run(serve())
    gc.collect()
    assert (is_open, caplog.text == "") == (mended, mended)
    assert all(accept.done() for accept in proactor.accepts)
