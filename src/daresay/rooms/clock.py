"""The time for countdowns. It runs on evenly when someone sets the computer's clock."""

import time

_OFFSET = time.time() - time.monotonic()


def milliseconds() -> int:
    """Since 1970."""
    return int((_OFFSET + time.monotonic()) * 1000)
