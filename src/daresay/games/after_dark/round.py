"""The small steps that the rules are written in."""

from collections.abc import Collection
from typing import TypeAlias

from daresay.core.transition import Transition
from daresay.games.after_dark import events, legal, limits
from daresay.games.after_dark.options import CARDS, selection
from daresay.games.after_dark.state import (
    WORTH,
    CardKind,
    Choosing,
    Deciding,
    Ending,
    Garment,
    NoCard,
    Over,
    State,
    partner,
)

Round: TypeAlias = Transition[State]


def give(round: Round, seat: int, tokens: int) -> None:
    round.change(seat, tokens=round.state.players[seat].tokens + tokens)


def wear(round: Round, seat: int, garments: Collection[Garment]) -> None:
    round.change(seat, wearing=tuple(garment for garment in WORTH if garment in garments))


def take_off(round: Round, seat: int, garment: Garment, tokens: int) -> None:
    wear(round, seat, set(round.state.players[seat].wearing) - {garment})
    give(round, seat, tokens)
    round.note(events.Removed(seat, garment, tokens))


def draw(round: Round, kind: CardKind, times: int) -> None:
    """The only way that a card comes into play, and so the one place where limits are kept."""
    state = round.state
    both = [player.limits for player in state.players]
    doer = both[state.mover if kind == "truth" else partner(state.mover)]
    levels = CARDS.up_to(limits.highest_level(both))
    card = round.luck.draw(
        kind,
        selection(state.options),
        state.mover,
        suits=lambda card: card.level in levels and limits.fits(card, doer),
        without=limits.off_limits(both, clothes_on=state.options.clothes_on),
    )
    round.enter(Deciding(card, times, state.mover, announced=False, short=False) if card else NoCard(kind))


def begin_round(round: Round) -> None:
    picks = legal.picks(round.state)
    round.enter(Choosing(picks[0] if len(picks) == 1 else None))


def end_round(round: Round) -> None:
    state = round.state
    if state.counter > 1:
        round.set(counter=state.counter - 1)
        round.note(events.WentAgain(state.mover))
    else:
        round.set(mover=partner(state.mover))
    begin_round(round)


def end_game(round: Round, loser: int | None, reason: Ending) -> None:
    round.enter(Over(loser, reason))
    round.note(events.Ended(reason))
