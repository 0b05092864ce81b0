"""People coming, going and changing their minds, and cards that no longer suit them."""

from collections.abc import Sequence

from msgspec.structs import replace

from daresay.core.ballots import Balloting
from daresay.core.cards import Card
from daresay.core.chance import Luck
from daresay.core.history import Event
from daresay.core.message import Message, say
from daresay.core.transition import Transition
from daresay.games.truth_or_dare import events, picks
from daresay.games.truth_or_dare.rounds import (
    ask_the_table,
    begin_round,
    deal,
    end_game,
    end_round,
    go_on_once_all_have,
)
from daresay.games.truth_or_dare.scoring import Round
from daresay.games.truth_or_dare.state import (
    SEATS,
    Choosing,
    Duelling,
    Guessing,
    Over,
    Pausing,
    Performing,
    Player,
    Polling,
    Showing,
    State,
    Unmasking,
    Writing,
)


def with_everyone(state: State) -> State:
    """There is no audience here, so those who would rather watch begin by sitting out."""
    newcomers = [
        Player(0, 0, 0, 0, person.would_rather_watch) for person in state.people[len(state.players) :]
    ]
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
    state, thrown = round.state, round.luck.draws.thrown
    playing = state.playing
    match state.phase:
        case Over():
            pass
        case Pausing():
            begin_round(round)
        case Choosing() | Performing() if state.mover not in playing or len(playing) < SEATS[0]:
            begin_round(round)
        case Performing(kind, Card() as card, other) if not _stays(round, card, state.mover, other):
            deal(round, kind)
        case Duelling() if len(playing) < SEATS[0]:
            begin_round(round)
        case Duelling(card) if card.id in thrown or not picks.suits_the_rivals(state, card):
            if not picks.begin_showdown(round):
                end_game(round)
        case Polling(card=card) | Writing(card=card) | Showing(card) if not _is_answered(state):
            _keep_or_replace(round, card)
        case Showing(card) | Guessing(card=card) | Unmasking(card) if not playing or not _stays(round, card):
            end_round(round)
        case Balloting() | Duelling():
            go_on_once_all_have(round)


def _is_answered(state: State) -> bool:
    return isinstance(state.phase, Showing) and bool(state.phase.totals)


def _keep_or_replace(round: Round, card: Card) -> None:
    if not round.state.playing or not (_stays(round, card) or ask_the_table(round)):
        end_round(round)
    elif isinstance(round.state.phase, Balloting):
        go_on_once_all_have(round)


def _stays(round: Round, card: Card, performer: int | None = None, other: int | None = None) -> bool:
    return card.id not in round.luck.draws.thrown and round.state.company(performer).suits(card, other)


def card_in_play(state: State) -> Card | None:
    return getattr(state.phase, "card", None)


def undo_warning(state: State) -> Message | None:
    phase = state.phase
    has_ballots = isinstance(phase, Balloting) and bool(phase.ballots)
    if has_ballots or _is_answered(state) or isinstance(phase, Guessing | Unmasking):
        return say("This goes back to before this round. What everyone has chosen in it is lost.")
    return None


def rewind(earlier: State, later: State, luck: Luck) -> State:
    """A card that has been seen waits for whoever drew it, and a last round stays called."""
    phase, card = earlier.phase, card_in_play(later)
    is_the_same_card = card == card_in_play(earlier)
    if isinstance(phase, Balloting) and type(phase) is type(later.phase) and earlier.rounds == later.rounds:
        phase = later.phase  # nobody has to choose again
    elif card and (_is_answered(later) or isinstance(later.phase, Guessing | Unmasking)):
        if phase != later.phase:
            luck.throw_out(card)  # a second set of answers to it could give one away
    elif card and not is_the_same_card:
        performer = later.mover if isinstance(later.phase, Performing) else None
        luck.put_back(card, None if performer is None else later.people[performer].seat)
    return replace(earlier, phase=phase, last_lap=later.last_lap)
