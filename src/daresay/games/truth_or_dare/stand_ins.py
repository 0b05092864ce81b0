"""Stand-in players. Their chances and seconds are assumptions, listed in docs/simulator.md."""

from collections.abc import Sequence
from typing import ClassVar

from daresay.core.actions import Action
from daresay.core.message import say
from daresay.core.people import HOST, Actor
from daresay.core.refusal import Refused
from daresay.core.stand_ins import StandIns
from daresay.games.truth_or_dare import actions as do
from daresay.games.truth_or_dare import legal
from daresay.games.truth_or_dare.state import (
    Choosing,
    Duelling,
    Guessing,
    Performing,
    Picking,
    Polling,
    Showing,
    State,
    Unmasking,
    Writing,
)

# For all who act at once. A poll's are counted when its totals are shown.
_SECONDS = {Picking: 25, Polling: 0, Writing: 75, Guessing: 30, Duelling: 60}


class TruthOrDareStandIns(StandIns):
    unit = "rounds"
    shares: ClassVar = {"tie": "ended in a tie"}

    def length(self, state: State) -> int:
        return state.rounds

    def move(self, state: State) -> tuple[Sequence[Actor], Action]:
        if not state.options.turns:
            raise Refused("endless", say("It goes on until the last round is called."))
        mover = [state.mover or 0]
        match state.phase:
            case Choosing():
                self.seconds += 8
                return mover, do.Choose("truth" if self.chance(60) else "dare")
            case Performing(kind, card) if card and self.chance(90):
                self.seconds += 45 if kind == "truth" else 50
                return mover, do.Done()
            case Performing():
                self.seconds += 10
                return mover, do.Skip()
            case Showing() | Unmasking():
                self.seconds += 75 if isinstance(state.phase, Showing) else 45
                return mover, do.Next()
            case Guessing(nth=None):
                return [HOST], do.ShowAnswers()
        return self._one_of_several(state)

    def _one_of_several(self, state: State) -> tuple[Sequence[Actor], Action]:
        person, *others = state.awaited
        if not others or getattr(state.phase, "openly", False):
            self.seconds += _SECONDS[type(state.phase)]
        if isinstance(state.phase, Writing):
            return [person], do.Write(str(person))
        if isinstance(state.phase, Duelling):
            return [person], do.Duel(tried=self.chance(90))
        return [person], self.random.choice([move for move in legal.actions(state, person) if not move.aside])
