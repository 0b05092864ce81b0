"""Stand-in players for Dare!. Their chances and seconds are assumptions, listed in docs/simulator.md."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from daresay.core.actions import Action
from daresay.core.cards import Kind
from daresay.core.stand_ins import StandIns
from daresay.games.dare import actions as do
from daresay.games.dare.board import ENTRANCES, START
from daresay.games.dare.state import (
    Asking,
    Checking,
    Daring,
    Forking,
    Judging,
    Plotting,
    Returning,
    Rolling,
    State,
    TakingOn,
)


class _Habit(NamedTuple):
    attempts: int  # per cent
    passes: int
    seconds_to_attempt: int
    seconds_to_decline: int


_DARES: dict[Kind, _Habit] = {
    "dare": _Habit(85, 85, 50, 10),
    "double_dare": _Habit(75, 80, 15 + 60, 15),
    "winner_dare": _Habit(90, 70, 90, 0),
}


class DareStandIns(StandIns):
    unit = "turns"
    shares: ClassVar = {
        "question": "won by the question",
        "dare": "won by the dare",
        "short_arrival": "someone reached the centre short of chips",
        "failed_finale": "someone failed a Game Winner",
    }

    def length(self, state: State) -> int:
        return state.turns

    def move(self, state: State) -> tuple[Sequence[int], Action]:
        mover, reader = [state.performer], [state.reader]
        match state.phase:
            case Rolling():
                self.seconds += 10
                return mover, do.Roll()
            case Asking(card):
                finale = card.kind == "winner_question"
                self.seconds += 35 if finale else 25
                if self.knows:
                    right = (card.difficulty or 1) <= self.knows[state.mover]
                else:
                    right = self.chance(35 if finale else 50)
                self.answers.append((state.mover, right))
                return reader, do.JudgeAnswer(right)
            case Daring(card):
                habit = _DARES[card.kind]
                if self.chance(habit.attempts):
                    self.seconds += habit.seconds_to_attempt
                    return mover, do.Attempt()
                self.seconds += habit.seconds_to_decline
                return (
                    mover,
                    do.UsePass() if card.kind == "double_dare" and state.player.passes else do.Refuse(),
                )
            case Judging(_, card) as vote:
                return vote.awaited(state.voters), do.Vote(done=self.chance(_DARES[card.kind].passes))
            case TakingOn():
                self.seconds += 15
                return mover, do.TakeOn()
            case Checking():
                return reader, do.JudgeActivity(kept=self.chance(80))
            case Forking():
                return mover, do.TurnIn()
            case Plotting():
                return reader, do.UsePrinted()
            case Returning(failed):
                self.happened.add("failed_finale" if failed else "short_arrival")
                return mover, do.ReturnTo(START if failed else ENTRANCES[0])
        raise AssertionError(state.phase)
