"""Stand-in players, who play the real rules so that a host can see how long a set-up lasts."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar

from daresay.core.actions import Action
from daresay.core.people import Actor


class StandIns(ABC):
    """The players of one game. They add up its `seconds`, and note which of the `shares` came about."""

    unit: ClassVar[str]
    shares: ClassVar[dict[str, str]]  # each with its meaning

    def __init__(self, random: Random, knows: Sequence[int] = ()) -> None:
        """With `knows`, each player answers every question up to their rung in it, and none above."""
        self.random = random
        self.knows = knows
        self.answers: list[tuple[int, bool]] = []  # the seat and the verdict of each
        self.seconds = 0
        self.happened: set[str] = set()

    def chance(self, percent: int) -> bool:
        return self.random.random() * 100 < percent

    @abstractmethod
    def move(self, state: Any) -> tuple[Sequence[Actor], Action]:
        """The next action, and the people who take it together."""

    @abstractmethod
    def length(self, state: Any) -> int:
        """A finished game's length in `unit`."""
