"""Noticing phones that have gone silent. One timer serves all, since waking up costs more than a ping."""

import asyncio

from daresay.server.outbox import Outbox

_ROUND_SECONDS = 7.5
_QUIET_ROUNDS_BEFORE_PING = 2
# Each round is taken in parts, so that thousands of pings never hold up a move.
_PARTS = 30


class Heartbeat:
    def __init__(self) -> None:
        self._parts: list[set[Outbox]] = [set() for _ in range(_PARTS)]

    def watch(self, outbox: Outbox) -> set[Outbox]:
        """Returns the set to take it out of again."""
        part = min(self._parts, key=len)
        part.add(outbox)
        return part

    async def beat(self) -> None:
        while True:
            for part in self._parts:
                await asyncio.sleep(_ROUND_SECONDS / _PARTS)
                for outbox in part:
                    outbox.quiet_rounds += 1
                    if outbox.quiet_rounds == _QUIET_ROUNDS_BEFORE_PING:
                        outbox.ping()
                    elif outbox.quiet_rounds > _QUIET_ROUNDS_BEFORE_PING:
                        outbox.drop()
