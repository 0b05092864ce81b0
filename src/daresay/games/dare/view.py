"""What can be seen of a game of Dare!, built field by field so that nothing slips out."""

from msgspec import Struct

from daresay.core.cards import Card, Kind
from daresay.games.dare.recap import Recap, recap
from daresay.games.dare.state import Asking, Checking, Daring, Judging, Over, Plotting, State, TakingOn


class PlayerView(Struct, gc=False):
    name: str
    chips: int
    passes: int
    square: int
    activity: str | None
    left: bool


class CardView(Struct, gc=False):
    kind: Kind
    text: str
    number: int | None  # which of the card's six questions was rolled
    seconds: int | None


class Tally(Struct):
    done: int
    not_done: int
    waiting: tuple[int, ...]


class View(Struct, omit_defaults=True):
    phase: object
    target: int
    players: list[PlayerView]
    mover: int
    reader: int
    roll: int | None
    card: CardView | None = None
    tally: Tally | None = None
    winner: int | None = None
    recap: Recap | None = None


class Secret(Struct):
    title: str
    text: str


def public(state: State) -> View:
    phase = state.phase
    players = [
        PlayerView(
            p.name, p.chips, p.passes, p.square, _task(p.activity, p.name) if p.activity else None, p.left
        )
        for p in state.players
    ]
    view = View(
        phase.__struct_config__.tag, state.options.target, players, state.mover, state.reader, state.roll
    )
    match phase:
        case Asking(card) | Daring(card) | TakingOn(card):
            view.card = _card(state, card)
        case Judging(card, waiting, done, not_done):
            view.card = _card(state, card)
            view.tally = Tally(done, not_done, waiting)
        case Checking() if state.player.activity:
            view.card = _card(state, state.player.activity)
        case Over(winner):
            view.winner = winner
            view.recap = recap(state)
    return view


def _task(card: Card, name: str) -> str:
    # An activity outlasts its turn's reader, so it names nobody else.
    return card.read(name, "the next player")


def _card(state: State, card: Card) -> CardView:
    name = state.player.name
    text = _task(card, name) if card.kind == "activity" else card.read(name, state.players[state.reader].name)
    return CardView(card.kind, text, state.roll if card.kind == "question" else None, card.seconds)


def secret(state: State, seat: int) -> Secret | None:
    phase = state.phase
    if type(phase) is Asking and seat == state.reader:
        return Secret("Answer", phase.card.answer)
    if type(phase) is Plotting and phase.proposal and seat in state.opponents:
        return Secret("Proposed dare", phase.proposal)
    return None
