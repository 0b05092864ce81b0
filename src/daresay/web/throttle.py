"""Counting requests against a limit."""

import time

from daresay.core.message import Message
from daresay.core.refusal import Refused


class Throttle:
    """At most `most` for each key in each window of `seconds`."""

    __slots__ = ("_counts", "_ends", "_most", "_seconds", "_sentence")

    def __init__(self, most: int, seconds: int, sentence: Message) -> None:
        self._most, self._seconds, self._sentence = most, seconds, sentence
        self._counts: dict[object, int] = {}
        self._ends = 0.0

    def check(self, key: object) -> int:
        """Refuse a key that has used up its window. Otherwise, say how much it has used."""
        now = time.monotonic()
        if now >= self._ends:
            self._counts.clear()
            self._ends = now + self._seconds
        used = self._counts.get(key, 0)
        if used >= self._most:
            raise Refused("too_fast", self._sentence)
        return used

    def count(self, key: object) -> None:
        self._counts[key] = self.check(key) + 1
