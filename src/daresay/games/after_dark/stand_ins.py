"""Stand-in players for After Dark. Their chances and seconds are assumptions, listed in docs/simulator.md."""

from collections.abc import Sequence
from typing import ClassVar

from daresay.core.actions import Action
from daresay.core.stand_ins import StandIns
from daresay.games.after_dark import actions as do
from daresay.games.after_dark.legal import picks
from daresay.games.after_dark.state import (
    WORTH,
    Choosing,
    Deciding,
    Doing,
    Garment,
    NoCard,
    Player,
    Preparing,
    Skipped,
    State,
    Step,
    Stripping,
)

_SET_UP: dict[Step, Action] = {
    "age": do.ConfirmAdult(),
    "limits": do.SetLimits(level="steamy"),
    "wardrobe": do.Dress(),
    "penalty": do.AnswerPenalty(agree=True),
}


def _cheapest(player: Player) -> Garment:
    return min(player.wearing, key=WORTH.__getitem__)


class AfterDarkStandIns(StandIns):
    unit = "rounds"
    shares: ClassVar = {
        "strip": "lost with nothing left to strip",
        "tokens": "lost by being unable to pay",
        "counter": "lost by the counter passing 6",
    }

    _chose_for = -1

    def length(self, state: State) -> int:
        return state.rounds

    def move(self, state: State) -> tuple[Sequence[int], Action]:
        match state.phase:
            case Preparing():
                seat = 0 if state.players[0].step != "ready" else 1
                return [seat], _SET_UP[state.players[seat].step]
            case Choosing() if self._chose_for != state.rounds and picks(state)[1:]:
                self._chose_for = state.rounds
                return [state.mover], do.Choose(
                    "selector" if self.chance(50) else "truth" if self.chance(50) else "dare"
                )
            case Choosing():
                self.seconds += 10
                return [state.mover], do.Play()
            case Deciding() as offer:
                player = state.players[offer.seat]
                return [offer.seat], self._pay(player, offer) if offer.short else self._decide(offer)
            case Stripping(seat, _, dare):
                self.seconds += 0 if dare else 20
                return [seat], do.Remove(_cheapest(state.players[seat]))
            case Doing(seat=seat) | Skipped(seat=seat):
                return [seat], do.EndRound()
            case NoCard():
                return [state.mover], do.EndRound()
        raise AssertionError(state.phase)

    def _decide(self, offer: Deciding) -> Action:
        if self.chance(10 if offer.hidden else 15):
            self.seconds += 15
            return do.Skip()
        if offer.hidden:
            return do.Announce()
        self.seconds += 100 if offer.announced else 50
        return do.Accept() if offer.announced else do.TellTruth()

    def _pay(self, player: Player, offer: Deciding) -> Action:
        if player.tokens >= offer.price:
            return do.Skip()
        return do.Trade(_cheapest(player)) if player.wearing else do.Lose()
