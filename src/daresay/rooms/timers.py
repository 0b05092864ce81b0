"""What a room does with no tap. A timer holds its room only while it runs, so an idle room leaves memory."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from contextlib import suppress

from daresay.core.refusal import Refused

_running: set[asyncio.Task[None]] = set()


class Timer:
    """It starts afresh only for another reason, and stops for None."""

    def __init__(self) -> None:
        self.reason: Hashable = None
        self._handle: asyncio.TimerHandle | None = None

    def set(self, reason: Hashable, seconds: float, work: Callable[[], Coroutine[None, None, None]]) -> None:
        if reason == self.reason:
            return
        if self._handle:
            self._handle.cancel()
        self.reason, self._handle = reason, None
        if reason is not None:
            self._handle = asyncio.get_running_loop().call_later(seconds, lambda: in_the_background(work()))


def in_the_background(work: Coroutine[None, None, None]) -> None:
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_done)


def _done(task: asyncio.Task[None]) -> None:
    """If it could not be saved, that has been logged, and the players still have their own buttons."""
    _running.discard(task)
    with suppress(Refused, asyncio.CancelledError):
        task.result()
