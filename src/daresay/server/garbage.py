"""Collecting garbage by the clock. Python goes by the number of new objects, which suits a server badly."""

import asyncio
import gc

_SECONDS = 0.25
_QUICK_SEARCHES = 2400


async def keep_collecting() -> None:
    """Most of what a move makes is gone before the next search, and what is left takes a moment to check."""
    gc.freeze()
    gc.set_threshold(50_000)
    while True:
        for _ in range(_QUICK_SEARCHES):
            await asyncio.sleep(_SECONDS)
            gc.collect(1)
        gc.collect()  # rarely, since among thousands of sockets it stalls every game
