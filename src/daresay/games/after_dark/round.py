"""The small steps that the rules are written in."""

from collections.abc import Collection
from typing import TypeAlias

from msgspec.structs import replace

from daresay.core.cards import Card, Kind
from daresay.core.dealing import Wanted
from daresay.core.topics import topics_of
from daresay.core.transition import Transition
from daresay.games.after_dark import events, legal, limits
from daresay.games.after_dark.options import CARDS, ROUNDS, selection
from daresay.games.after_dark.state import (
    WORTH,
    CardKind,
    Choosing,
    Deciding,
    Doing,
    Ending,
    Garment,
    NoCard,
    Over,
    State,
    Stripping,
    partner,
)
from daresay.games.after_dark.warming import level_so_far

Round: TypeAlias = Transition[State]


def give(round: Round, seat: int, tokens: int) -> None:
    round.change(seat, tokens=round.state.players[seat].tokens + tokens)


def wear(round: Round, seat: int, garments: Collection[Garment]) -> None:
    round.change(seat, wearing=tuple(garment for garment in WORTH if garment in garments))


def take_off(round: Round, seat: int, garment: Garment, tokens: int) -> None:
    wear(round, seat, set(round.state.players[seat].wearing) - {garment})
    give(round, seat, tokens)
    round.note(events.Removed(seat, garment, tokens))


def credit(round: Round, seat: int, deed: str) -> None:
    record = round.state.players[seat].record
    round.change(seat, record=replace(record, **{deed: getattr(record, deed) + 1}))


def allowed(state: State, card: Card) -> bool:
    """Whether a card that has been drawn is still within both players' limits."""
    both = [player.limits for player in state.players]
    return (
        card.level in CARDS.up_to(limits.highest_level(both))
        and limits.fits(card, both[state.doer(card)])
        and limits.off_limits(both, clothes_on=state.options.clothes_on).isdisjoint(topics_of(card))
    )


def _deal(round: Round, kind: Kind) -> Card | None:
    """The only way that a card comes into play, and so the one place where limits are kept."""
    state = round.state
    both = [player.limits for player in state.players]
    within_limits = CARDS.up_to(limits.highest_level(both))
    warm = min(len(within_limits), len(CARDS.up_to(level_so_far(state))))
    # It goes ahead of the warming up only if the decks have nothing as mild.
    for boldest in within_limits[warm - 1 :]:
        wanted = Wanted(
            seat=state.mover,
            suits=lambda card: limits.fits(card, both[state.doer(card)]),
            without=limits.off_limits(both, clothes_on=state.options.clothes_on),
            levels=CARDS.up_to(boldest),
            favourites=state.starred,
        )
        if card := round.luck.draw(kind, selection(state.options), wanted):
            return card
    return None


def draw(round: Round, kind: CardKind, times: int) -> None:
    card = _deal(round, kind)
    round.enter(
        Deciding(card, times, round.state.mover, announced=False, short=False) if card else NoCard(kind)
    )


def draw_another(round: Round, card: Card, times: int) -> None:
    match round.state.phase:
        case Doing(seat=doer, taken=taken) | Stripping(dare=Doing(seat=doer, taken=taken)):
            wear(round, doer, (*round.state.players[doer].wearing, *taken))
    round.note(events.Redrawn())
    draw(round, "truth" if card.kind == "truth" else "dare", times)


def draw_another_closing(round: Round) -> None:
    round.note(events.Redrawn())
    round.enter(Over(None, "evening", _deal(round, "closing")))


def begin_round(round: Round) -> None:
    picks, last = legal.picks(round.state), round.state.player.last_pick
    round.enter(Choosing(picks[0] if len(picks) == 1 else last))


def end_round(round: Round) -> None:
    state = round.state
    if state.rounds == ROUNDS.get(state.options.length):
        end_game(round, None, "evening", _deal(round, "closing"))
        return
    if state.counter > 1:
        round.set(counter=state.counter - 1)
        round.note(events.WentAgain(state.mover))
    else:
        round.set(mover=partner(state.mover))
    begin_round(round)


def end_game(round: Round, loser: int | None, reason: Ending, closing: Card | None = None) -> None:
    round.enter(Over(loser, reason, closing))
    round.note(events.Ended(reason))
