"""What can be seen of a game of Dare!, built field by field so that nothing slips out."""

from msgspec import Struct

from daresay.core.cards import Card
from daresay.core.group_game import CardView, Secret, card_view, secret_of
from daresay.core.message import Message, say
from daresay.core.rules import Performance
from daresay.games.dare import board
from daresay.games.dare.recap import Recap, recap
from daresay.games.dare.state import (
    Asking,
    Checking,
    Daring,
    Forking,
    Judging,
    Over,
    Plotting,
    State,
    TakingOn,
)


class PlayerView(Struct, gc=False):
    name: str | Message
    chips: int
    passes: int
    square: int
    activity: str | None
    left: bool


class Tally(Struct):
    """How each has voted stays sealed."""

    cast: int
    waiting: list[int]


class View(Struct, omit_defaults=True):
    phase: object
    target: int
    players: list[PlayerView]
    mover: int
    reader: int | None
    roll: int | None
    performer: str  # the name of the mover, or of the member of that team who is up
    last_round: bool = False
    calls: int = 0  # how many have been made
    card: CardView | None = None
    tally: Tally | None = None
    routes: list[tuple[int, ...]] | None = None  # at a fork: the squares outside, and towards the centre
    winner: int | None = None  # who won alone
    winners: tuple[int, ...] | None = None
    recap: Recap | None = None


def public(state: State) -> View:
    phase, seated = state.phase, state.seated
    players = [
        PlayerView(
            state.title(seat),
            p.chips,
            p.passes,
            p.square,
            p.activity.read(*_names(state, seat)) if p.activity else None,
            seat not in seated,
        )
        for seat, p in enumerate(state.players)
    ]
    view = View(
        phase.__struct_config__.tag,
        state.options.target,
        players,
        state.mover,
        state.people[state.reader].seat,
        state.roll,
        state.name(state.performer),
        state.last_round,
    )
    match phase:
        case Asking(card, _, calls):
            view.card, view.calls = _card(state, card), len(calls)
        case Daring(card) | TakingOn(card):
            view.card = _card(state, card)
        case Judging(_, card) as vote:
            view.card = _card(state, card)
            view.tally = Tally(len(vote.ballots), vote.awaited(state.voters))
        case Forking():
            square, steps = state.player.square, state.roll or 0
            view.routes = [board.walk(square, steps, turn_in=turn_in) for turn_in in (False, True)]
        case Checking() if state.player.activity:
            view.card = _card(state, state.player.activity)
        case Over(winners) as end:
            view.winner, view.winners = winners[0] if len(winners) == 1 else None, winners
            view.recap = recap(state, end)
    return view


def _names(state: State, seat: int) -> tuple[str, str]:
    player = state.players[seat]
    return state.name(player.up), state.name(player.other)


def _card(state: State, card: Card) -> CardView:
    number = state.roll if card.kind == "question" else None
    return card_view(card, *_names(state, state.mover), number)


def performance(state: State) -> Performance | None:
    if type(state.phase) is not Judging:
        return None
    return Performance(state.performer, state.phase.card.read(*_names(state, state.mover)))


def secret(state: State, person: int) -> Secret | None:
    phase = state.phase
    if person == state.performer:
        return secret_of(getattr(phase, "card", None), *_names(state, state.mover))
    if type(phase) is Asking and person == state.reader and not phase.shown:
        return Secret(say("Answer"), phase.card.answer)
    if type(phase) is Plotting and phase.proposal and person in state.opponents:
        return Secret(say("Proposed dare"), phase.proposal)
    return None
