"""What can be seen of a game of After Dark, built field by field. Limits are in no view at all."""

from msgspec import Struct

from daresay.core.cards import Card, Kind
from daresay.games.after_dark.options import ROUNDS
from daresay.games.after_dark.selector import Slice
from daresay.games.after_dark.state import (
    Choosing,
    Deciding,
    Doing,
    Garment,
    Over,
    Pick,
    Preparing,
    Skipped,
    State,
    Step,
    Stripping,
    Tally,
    partner,
)


class Backdrop(Struct, frozen=True):
    wheel: tuple[Slice, ...]
    worth: dict[Garment, int]
    highest_count: int


class PlayerView(Struct):
    name: str
    wearing: tuple[Garment, ...]
    tokens: int


class CardView(Struct):
    """A dare that is still private shows its back: no text, and nothing that could tell it from another."""

    kind: Kind
    times: int
    text: str | None = None
    seconds: int | None = None
    language: str | None = None


class Recap(Struct):
    records: list[Tally]
    highlights: tuple[str, ...]
    closing: str | None
    remembered: bool


class View(Struct, omit_defaults=True):
    phase: object
    players: list[PlayerView]
    mover: int
    counter: int
    rounds: int
    clothes_on: bool
    penalty: str | None
    pick: Pick | None = None
    card: CardView | None = None
    short: int | None = None  # the seat that wants to skip and cannot pay yet
    loser: int | None = None
    penalty_declined: bool = False
    round: int | None = None  # the one being chosen or played, if the evening has a last
    last_round: int | None = None
    recap: Recap | None = None


class Secret(Struct, omit_defaults=True):
    step: Step | None = None
    proposed_penalty: str | None = None
    card: CardView | None = None
    words: str | None = None  # a card's secret
    sealed: str | None = None  # the lines that the partner left last time


def public(state: State) -> View:
    preparing = isinstance(state.phase, Preparing)
    view = View(
        phase=state.phase.__struct_config__.tag,
        players=[PlayerView(p.name, p.wearing, p.tokens) for p in state.players],
        mover=state.mover,
        counter=state.counter,
        rounds=state.rounds,
        clothes_on=state.options.clothes_on,
        penalty=None if preparing else state.penalty,
        penalty_declined=bool(state.options.penalty) and not preparing and state.penalty is None,
        last_round=ROUNDS.get(state.options.length),
    )
    if view.last_round:
        view.round = state.rounds + isinstance(state.phase, Preparing | Choosing)
    match state.phase:
        case Choosing(pick):
            view.pick = pick
        case Deciding(card, times) as offer:
            view.card = CardView(card.kind, times) if offer.hidden else _face(state, card, times)
            view.short = offer.seat if offer.short else None
        case Doing(card, times) | Skipped(card, times) | Stripping(dare=Doing(card, times)):
            view.card = _face(state, card, times)
        case Over(loser, _, closing):
            records = [player.record for player in state.players]
            view.recap = Recap(
                records, state.highlights, state.read(closing) if closing else None, state.remembered
            )
            view.loser = loser
            view.penalty = None if loser is None else state.penalty
    return view


def _face(state: State, card: Card, times: int) -> CardView:
    return CardView(card.kind, times, state.read(card), card.seconds, card.language)


def secret(state: State, seat: int) -> Secret | None:
    player = state.players[seat]
    match state.phase:
        case Preparing(as_last_time) if player.step != "ready":
            agreeing = player.step == "penalty" or (
                player.step == "age" and as_last_time and player.agrees_to_penalty
            )
            return Secret(
                step=player.step,
                proposed_penalty=state.options.penalty if agreeing else None,
                sealed=state.players[partner(seat)].sealed or None,
            )
        case Deciding(card, times) as offer if offer.hidden:
            return Secret(card=_face(state, card, times)) if seat == offer.seat else None
        case Deciding(card) | Doing(card) if card.secret and seat == state.doer(card):
            return Secret(words=card.read_secret(player.name, state.players[partner(seat)].name))
    return None
