"""What can be seen of a game of Dare!, built field by field so that nothing slips out."""

from msgspec import Struct

from daresay.core.cards import Card, Kind
from daresay.core.message import Message, say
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
    title: Message
    text: str


def public(state: State) -> View:
    phase = state.phase
    players = [
        PlayerView(
            p.name,
            p.chips,
            p.passes,
            p.square,
            p.activity.read(*_names(state, seat)) if p.activity else None,
            p.left,
        )
        for seat, p in enumerate(state.players)
    ]
    view = View(
        phase.__struct_config__.tag, state.options.target, players, state.mover, state.reader, state.roll
    )
    match phase:
        case Asking(card) | Daring(card) | TakingOn(card):
            view.card = _card(state, card)
        case Judging(card) as vote:
            view.card = _card(state, card)
            view.tally = Tally(vote.done, vote.not_done, vote.waiting)
        case Checking() if state.player.activity:
            view.card = _card(state, state.player.activity)
        case Over(winner):
            view.winner = winner
            view.recap = recap(state)
    return view


def _names(state: State, seat: int) -> tuple[str, str]:
    player = state.players[seat]
    return player.name, state.people[player.other].name


def _card(state: State, card: Card) -> CardView:
    number = state.roll if card.kind == "question" else None
    return CardView(card.kind, card.read(*_names(state, state.mover)), number, card.seconds)


def secret(state: State, person: int) -> Secret | None:
    phase, seat = state.phase, state.people[person].seat
    if seat == state.mover:
        card = getattr(phase, "card", None)
        if card and card.secret:
            return Secret(say("Your secret"), card.read_secret(*_names(state, seat)))
    elif type(phase) is Asking and seat == state.reader:
        return Secret(say("Answer"), phase.card.answer)
    elif type(phase) is Plotting and phase.proposal and person in state.opponents:
        return Secret(say("Proposed dare"), phase.proposal)
    return None
