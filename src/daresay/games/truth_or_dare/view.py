"""What can be seen of a game of Truth or Dare, built field by field so that nothing slips out."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from daresay.core.awards import Award, award
from daresay.core.cards import Card
from daresay.core.group_game import CardView, Secret, card_view, secret_of
from daresay.core.message import Message, say, say_count, verbatim
from daresay.core.people import by_seat
from daresay.core.rules import Performance
from daresay.games.truth_or_dare.state import POINTS, Over, Performing, Polling, Showing, State


class PlayerView(Struct, gc=False):
    name: str
    score: int
    status: Literal["playing", "sitting_out", "left"]


class Total(Struct):
    label: Message
    count: int
    seat: int | None


class View(Struct, omit_defaults=True):
    phase: object
    players: list[PlayerView]
    mover: int | None
    lap: int
    laps: int  # 0 while there is no set end
    card: CardView | None = None
    timing: bool = False
    voters: list[int] | None = None
    thinking: list[int] | None = None
    totals: list[Total] | None = None  # the smallest first
    awards: list[Award] | None = None


def public(state: State) -> View:
    view = View(
        phase=state.phase.__struct_config__.tag,
        players=_players(state),
        mover=None if state.mover is None else state.seat(state.mover),
        lap=state.laps + 1,
        laps=state.laps + 1 if state.last_lap else state.options.turns,
    )
    match state.phase:
        case Performing(_, Card() as card, other, timing) if state.mover is not None:
            view.card, view.timing = card_view(card, state.name(state.mover), state.name(other)), timing
        case Polling(card) as poll:
            view.card, view.voters = _for_the_table(state, card), list(map(state.seat, state.voters))
            view.thinking = list(map(state.seat, poll.awaited(state.voters)))
        case Showing(card, totals):
            view.card, view.totals = _for_the_table(state, card), _totals(state, card, totals)
        case Over():
            view.awards = _awards(state)
    return view


def _players(state: State) -> list[PlayerView]:
    views, at_the_table = [], state.at_the_table
    for (person,) in by_seat(state.people):
        player = state.players[person]
        view = PlayerView(
            state.name(person), player.score, "sitting_out" if player.sitting_out else "playing"
        )
        if person not in at_the_table:
            view.status = "left"
        views.append(view)
    return views


def performance(state: State) -> Performance | None:
    match state.phase:
        case Performing("dare", Card() as card, other) if state.mover is not None:
            return Performance(state.mover, card.read(state.name(state.mover), state.name(other)))
    return None


def _awards(state: State) -> list[Award]:
    present = {person: state.players[person] for person in state.at_the_table}
    return [
        *award(
            say("Daredevil"),
            state.people,
            {person: player.dares for person, player in present.items()},
            lambda n: say_count("did {count} dare", "did {count} dares", n),
        ),
        *award(
            say("Open book"),
            state.people,
            {person: player.score - player.dares * POINTS["dare"] for person, player in present.items()},
            lambda n: say_count("told {count} truth", "told {count} truths", n),
        ),
    ]


def _for_the_table(state: State, card: Card) -> CardView:
    # An own card may name players. It suits everyone, so they take that in turn.
    playing = state.playing
    player, other = (state.name(playing[(state.rounds + step) % len(playing)]) for step in (0, 1))
    return replace(card_view(card, player, other), seconds=None)


def _totals(state: State, card: Card, totals: dict[int, int]) -> list[Total]:
    if card.kind == "most_likely":
        rows = [Total(choice_name(state, card, seat), count, seat) for seat, count in totals.items()]
    else:
        rows = [
            Total(choice_name(state, card, choice), totals.get(choice, 0), None)
            for choice in (0, 1)
            if totals
        ]
    return sorted(rows, key=lambda row: row.count)


def choice_name(state: State, card: Card, choice: int) -> Message:
    if card.kind == "most_likely":
        return verbatim(state.name(state.at(choice)))
    if card.kind == "never_have_i":
        return (say("I have"), say("Never"))[choice]
    named = [part.strip() for part in card.answer.split("|")]
    return (
        verbatim(named[choice])
        if len(named) == 2 and all(named)
        else (say("The first"), say("The second"))[choice]
    )


def secret(state: State, person: int) -> Secret | None:
    phase = state.phase
    if isinstance(phase, Performing) and person == state.mover:
        return secret_of(phase.card, state.name(person), state.name(phase.other))
    return None
