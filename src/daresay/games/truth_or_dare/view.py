"""What can be seen of a game of Truth or Dare, built field by field so that nothing slips out."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from daresay.core.awards import Award, award
from daresay.core.ballots import Balloting
from daresay.core.cards import Card
from daresay.core.group_game import CardView, Secret, card_view, secret_of
from daresay.core.message import Message, say, say_count, verbatim
from daresay.core.people import by_seat
from daresay.core.rules import Performance
from daresay.games.truth_or_dare.options import TABLE_EVERY
from daresay.games.truth_or_dare.state import (
    Duelling,
    Guessing,
    Over,
    Performing,
    Picking,
    Polling,
    Showing,
    State,
    Turn,
    Unmasking,
    Writing,
)


class PlayerView(Struct, gc=False):
    name: str
    score: int
    status: Literal["playing", "sitting_out", "left"]


class Total(Struct):
    label: Message
    count: int
    seat: int | None
    choice: int


class TurnView(Struct):
    seat: int
    card: CardView | None  # None if it has stopped suiting somebody
    choice: int  # the number in the offer that picks it


class SayingView(Struct, omit_defaults=True):
    words: str
    writers: list[int] | None = None  # once they come out
    guessed_right: list[int] | None = None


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
    guessed_right: list[int] | None = None
    turns: list[TurnView] | None = None  # to pick from
    showdown: list[int] | None = None  # the rivals
    sayings: list[SayingView] | None = None  # the one to guess, and at the end all of them
    progress: tuple[int, int] | None = None  # which saying, of how many
    round: tuple[int, int] | None = None  # in All Play: which, of how many
    awards: list[Award] | None = None


def public(state: State) -> View:
    view = View(
        phase=state.phase.__struct_config__.tag,
        players=_players(state),
        mover=None if state.mover is None else state.seat(state.mover),
        lap=state.laps + 1,
        laps=state.laps + 1 if state.last_lap else state.options.turns,
    )
    if state.options.table_rounds == "only":
        view.round = min(state.rounds + 1, view.lap * TABLE_EVERY), view.laps * TABLE_EVERY
    match state.phase:
        case Performing(_, Card() as card, other, timing) if state.mover is not None:
            view.card, view.timing = card_view(card, state.name(state.mover), state.name(other)), timing
        case Polling(card=card) | Writing(card=card) | Guessing(card=card, nth=None):
            view.card = _for_the_table(state, card)
        case Showing(card, totals, right):
            view.card, view.totals = _for_the_table(state, card), _totals(state, card, totals)
            view.guessed_right = _seats(state, right) if totals else None
        case Guessing(_, card, _, sayings, int(nth)):
            view.card, view.sayings = _for_the_table(state, card), [SayingView(sayings[nth].words)]
            view.progress = nth + 1, len(sayings)
        case Unmasking(card, sayings):
            view.card = _for_the_table(state, card)
            view.sayings = [
                SayingView(each.words, _seats(state, each.writers), _seats(state, each.guesses))
                for each in sayings
            ]
        case Picking(turns=turns) as pick:
            view.turns = [_turn(state, turns[place], place) for place in state.choices(pick, None)]
            view.showdown = _seats(state, state.leaders) if pick.showdown else None
        case Duelling(card):
            view.card = card_view(card, " / ".join(map(state.name, state.leaders)), "")
            view.showdown = _seats(state, state.leaders)
        case Over():
            view.awards = awards(state)
    if isinstance(state.phase, Balloting | Duelling) and not getattr(state.phase, "openly", False):
        view.voters, view.thinking = _seats(state, state.taking_part), _seats(state, state.awaited)
    return view


def _seats(state: State, people: Iterable[int]) -> list[int]:
    return list(map(state.seat, people))


def _turn(state: State, turn: Turn, place: int) -> TurnView:
    card = card_view(turn.card, state.name(turn.person), state.name(turn.other))
    still_suits = state.company(turn.person).suits(turn.card, turn.other)
    return TurnView(state.seat(turn.person), card if still_suits else None, place)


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


def awards(state: State) -> list[Award]:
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
            {person: player.truths for person, player in present.items()},
            lambda n: say_count("told {count} truth", "told {count} truths", n),
        ),
        *award(
            say("Mind reader"),
            state.people,
            {person: player.right_guesses for person, player in present.items()},
            lambda n: say_count("{count} right guess", "{count} right guesses", n),
        ),
    ]


def _for_the_table(state: State, card: Card) -> CardView:
    # An own card may name players. It suits everyone, so they take that in turn.
    playing = state.playing
    player, other = (state.name(playing[(state.rounds + step) % len(playing)]) for step in (0, 1))
    return replace(card_view(card, player, other), seconds=None)


def _totals(state: State, card: Card, totals: dict[int, int]) -> list[Total]:
    if card.kind == "most_likely":
        rows = [Total(choice_name(state, card, seat), count, seat, seat) for seat, count in totals.items()]
    else:
        rows = [
            Total(choice_name(state, card, choice), totals.get(choice, 0), None, choice)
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


def guess_name(state: State, card: Card, guess: int) -> Message:
    return verbatim(str(guess)) if card.kind == "never_have_i" else choice_name(state, card, guess)


def secret(state: State, person: int) -> Secret | None:
    phase = state.phase
    if isinstance(phase, Performing) and person == state.mover:
        return secret_of(phase.card, state.name(person), state.name(phase.other))
    return None
