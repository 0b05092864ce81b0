"""People coming, going and changing their minds, and cards that no longer suit them."""

from collections.abc import Sequence

from msgspec.structs import replace

from daresay.core.cards import Card
from daresay.core.chance import Luck
from daresay.core.history import Event
from daresay.core.transition import Transition
from daresay.games.truth_or_dare import events
from daresay.games.truth_or_dare.rounds import (
    Round,
    ask_the_table,
    await_answers,
    begin_round,
    deal,
    end_round,
)
from daresay.games.truth_or_dare.state import (
    SEATS,
    Choosing,
    Pausing,
    Performing,
    Player,
    Polling,
    Showing,
    State,
)


def with_everyone(state: State) -> State:
    """There is no audience here, so those who would rather watch begin by sitting out."""
    newcomers = [Player(0, 0, person.would_rather_watch) for person in state.people[len(state.players) :]]
    return replace(state, players=(*state.players, *newcomers))


def adjust(state: State, luck: Luck) -> tuple[State, Sequence[Event]]:
    round = Transition(with_everyone(state), luck)
    go_on_with_those_playing(round)
    return round.state, round.events


def sit(round: Round, person: int, *, out: bool) -> None:
    round.change(person, sitting_out=out)
    round.note(events.Sat(round.state.seat(person), out))
    go_on_with_those_playing(round)


def go_on_with_those_playing(round: Round) -> None:
    """A card is replaced with nothing noted, or that would tell of somebody's limit."""
    state = round.state
    playing = state.playing
    match state.phase:
        case Pausing() if len(playing) >= SEATS[0]:
            begin_round(round)
        case Choosing() | Performing() if state.mover not in playing or len(playing) < SEATS[0]:
            begin_round(round)
        case Polling() | Showing() if not playing:
            end_round(round)
        case Performing(kind, Card() as card, other) if not _stays(round, card, state.mover, other):
            deal(round, kind)
        case Showing(card, totals) if totals and not _stays(round, card):
            end_round(round)
        case Polling(card) | Showing(card) if not _stays(round, card):
            if not ask_the_table(round, card.kind):
                end_round(round)
        case Polling() as poll:
            await_answers(round, poll)


def _stays(round: Round, card: Card, performer: int | None = None, other: int | None = None) -> bool:
    return card.id not in round.luck.draws.thrown and round.state.company(performer).suits(card, other)


def rewind(earlier: State, later: State, luck: Luck) -> State:
    """A card that has been seen waits for whoever drew it, and a last round stays called."""
    phase = earlier.phase
    match later.phase:
        case Showing(card, totals) if totals and phase != later.phase:
            luck.throw_out(card)  # a second set of totals for it could give an answer away
        case Polling(card) if isinstance(phase, Polling) and phase.card == card:
            phase = later.phase  # nobody has to answer again
        case Performing(_, Card() as card) if later.mover is not None and card != getattr(
            phase, "card", None
        ):
            luck.put_back(card, later.people[later.mover].seat)
        case Polling(card) | Showing(card) if card != getattr(phase, "card", None):
            luck.put_back(card, None)
    return replace(earlier, phase=phase, last_lap=later.last_lap)
