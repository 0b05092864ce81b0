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
            _task(state, seat, p.activity) if p.activity else None,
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


def _task(state: State, seat: int, card: Card) -> str:
    # An activity outlasts its turn's reader, so its other player is the next in turn.
    return card.read(state.players[seat].name, state.players[state.after(seat)].name)


def _card(state: State, card: Card) -> CardView:
    if card.kind == "activity":
        text = _task(state, state.mover, card)
    else:
        text = card.read(state.player.name, state.players[state.reader].name)
    return CardView(card.kind, text, state.roll if card.kind == "question" else None, card.seconds)


def secret(state: State, person: int) -> Secret | None:
    phase = state.phase
    if type(phase) is Asking and state.people[person].seat == state.reader:
        return Secret(say("Answer"), phase.card.answer)
    if type(phase) is Plotting and phase.proposal and person in state.opponents:
        return Secret(say("Proposed dare"), phase.proposal)
    return None
