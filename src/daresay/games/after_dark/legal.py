"""The one list of legal actions, which drives buttons, the terminal, stand-in players and validation."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from daresay.core.actions import Action
from daresay.core.cards import Card
from daresay.core.people import HOST, Actor
from daresay.games.after_dark import actions as do
from daresay.games.after_dark.state import (
    Choosing,
    Deciding,
    Doing,
    NoCard,
    Over,
    Pick,
    Player,
    Preparing,
    Skipped,
    State,
    Step,
    Stripping,
    partner,
)

_SET_UP: dict[Step, Sequence[Action]] = {
    "age": (do.ConfirmAdult(),),
    "wardrobe": (do.Dress(),),
    "penalty": (do.AnswerPenalty(agree=True), do.AnswerPenalty(agree=False)),
    "ready": (),
}


def actions(state: State, seat: Actor) -> Sequence[Action]:
    if seat is HOST:
        return ()
    player = state.players[seat]
    if isinstance(state.phase, Over):
        return _at_the_end(state, player, state.phase)
    legal = list(_moves(state, seat))
    if card_in_play(state, seat):
        legal.append(do.DrawAnother())
    if card := card_both_see(state):
        legal.append(do.Star(card.id not in state.starred))
    if not isinstance(state.phase, Preparing | Stripping):
        legal += map(do.Trade, player.wearing)
    if player.step not in ("age", "limits"):
        legal.append(do.ChangeLimits("same", None, None))
    if not state.options.clothes_on:
        legal.append(do.KeepClothesOn())
    return [*legal, do.Stop()]


def _at_the_end(state: State, player: Player, end: Over) -> Sequence[Action]:
    legal: list[Action] = [do.DrawAnother()] if end.closing else []
    # With no set-up behind them, there is nothing to be the same as.
    if state.rounds or player.remembers:
        legal += [do.Remember(not player.remembers), do.TearUp() if player.sealed else do.Seal()]
    return legal


def _moves(state: State, seat: int) -> Sequence[Action]:
    player = state.players[seat]
    match state.phase:
        case Preparing(as_last_time=True) if player.step == "age":
            return (do.SameAsLastTime(), do.ConfirmAdult())
        case Preparing() if player.step == "limits":
            return (do.SetLimits() if player.limits_set_on is None else do.SetLimits("same", None, None),)
        case Preparing():
            return _SET_UP[player.step]
        case Choosing(pick) if seat == state.mover:
            choices = [do.Choose(each) for each in picks(state)]
            return choices if pick is None else [do.Play(), *choices] if choices[1:] else [do.Play()]
        case Deciding() as phase if seat == phase.seat:
            go = (
                do.TellTruth()
                if phase.card.kind == "truth"
                else do.Announce()
                if phase.hidden
                else do.Accept()
            )
            return (go, do.Lose() if phase.short and player.tokens < phase.price else do.Skip())
        case Stripping() as phase if seat == phase.seat:
            return [do.Remove(garment) for garment in player.wearing]
        case Doing(seat=doer) | Skipped(seat=doer) if seat == doer:
            return (do.EndRound(),)
        case NoCard() if seat == state.mover:
            return (do.EndRound(),)
    return ()


def picks(state: State) -> tuple[Pick, ...]:
    pace = state.options.pace
    must_spin = pace == "quick" or (pace == "steady" and state.player.named_last)
    return ("selector",) if must_spin else ("truth", "dare", "selector")


def card_in_play(state: State, seat: int) -> tuple[Card, int] | None:
    """The card that this seat can see and that is not yet settled, with its multiplier."""
    match state.phase:
        case Deciding() as phase if phase.hidden and seat != phase.seat:
            return None
        case Deciding(card, times) | Doing(card, times) | Stripping(dare=Doing(card, times)):
            return card, times
    return None


def card_both_see(state: State) -> Card | None:
    shown = card_in_play(state, partner(state.mover))
    return shown[0] if shown else None


def sole_reader(state: State) -> int | None:
    phase = state.phase
    return phase.seat if isinstance(phase, Deciding) and phase.hidden else None


def decision(state: State) -> Hashable:
    # A trade changes no phase, so it never makes the partner's tap too late. Nor does being short of
    # tokens, so that a card stays uncovered.
    phase = state.phase
    return state.rounds, replace(phase, short=False) if isinstance(phase, Deciding) else phase
