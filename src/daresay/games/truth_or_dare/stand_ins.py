"""Stand-in players. Their chances and seconds are assumptions, listed in docs/simulator.md."""

from collections.abc import Sequence
from typing import ClassVar

from daresay.core.actions import Action
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.core.stand_ins import StandIns
from daresay.games.truth_or_dare import actions as do
from daresay.games.truth_or_dare.state import Choosing, Performing, Polling, Showing, State


class TruthOrDareStandIns(StandIns):
    unit = "rounds"
    shares: ClassVar = {"tie": "ended in a tie"}

    def length(self, state: State) -> int:
        return state.rounds

    def move(self, state: State) -> tuple[Sequence[int], Action]:
        if not state.options.turns:
            raise Refused("endless", say("It goes on until the host calls the last round."))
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
            case Polling() as poll:
                return poll.awaited(state.voters), do.Answer(0)
            case Showing():
                self.seconds += 50
                return mover, do.Next()
        raise AssertionError(state.phase)
