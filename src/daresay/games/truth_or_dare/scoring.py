"""Points, for whatever they are won."""

from collections.abc import Iterable
from typing import TypeAlias

from daresay.core.transition import Transition
from daresay.games.truth_or_dare.state import State

Round: TypeAlias = Transition[State]


def score(round: Round, people: Iterable[int], points: int, deed: str = "") -> None:
    """With one more of a `deed` for each, towards the awards."""
    for person in people:
        was = round.state.players[person]
        counted = {deed: getattr(was, deed) + 1} if deed else {}
        round.change(person, score=was.score + points, **counted)


def most_chosen(totals: dict[int, int]) -> list[int]:
    return [choice for choice, count in totals.items() if count == max(totals.values())]
