"""What can be seen of a game of After Dark, built field by field. Limits are in no view at all."""

from msgspec import Struct

from daresay.core.cards import Card, Kind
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


class Secret(Struct, omit_defaults=True):
    step: Step | None = None
    proposed_penalty: str | None = None
    card: CardView | None = None


def public(state: State) -> View:
    view = View(
        phase=state.phase.__struct_config__.tag,
        players=[PlayerView(p.name, p.wearing, p.tokens) for p in state.players],
        mover=state.mover,
        counter=state.counter,
        rounds=state.rounds,
        clothes_on=state.options.clothes_on,
        penalty=state.penalty,
    )
    match state.phase:
        case Choosing(pick):
            view.pick = pick
        case Deciding(card, times) as offer:
            view.card = CardView(card.kind, times) if offer.hidden else _face(state, card, times)
            view.short = offer.seat if offer.short else None
        case Doing(card, times) | Skipped(card, times) | Stripping(dare=Doing(card, times)):
            view.card = _face(state, card, times)
        case Over(loser):
            view.loser = loser
            view.penalty = None if loser is None else state.penalty
    return view


def _face(state: State, card: Card, times: int) -> CardView:
    doer = state.mover if card.kind == "truth" else partner(state.mover)
    text = card.read(state.players[doer].name, state.players[partner(doer)].name)
    return CardView(card.kind, times, text, card.seconds)


def secret(state: State, seat: int) -> Secret | None:
    match state.phase:
        case Preparing() if (step := state.players[seat].step) != "ready":
            return Secret(step=step, proposed_penalty=state.options.penalty if step == "penalty" else None)
        case Deciding(card, times) as offer if offer.hidden and seat == offer.seat:
            return Secret(card=_face(state, card, times))
    return None
