"""What a table does besides playing: people come, go and are passed over, and cards are thrown out."""

from msgspec.structs import replace

from daresay.core.chance import Luck
from daresay.core.message import say
from daresay.core.people import Person
from daresay.core.refusal import Refused
from daresay.core.text_input import player_names
from daresay.core.transition import Transition
from daresay.games.dare import board, events, verdicts
from daresay.games.dare.options import Options
from daresay.games.dare.state import (
    SEATS,
    Asking,
    Checking,
    Daring,
    Judging,
    Player,
    Plotting,
    Record,
    State,
    TakingOn,
)
from daresay.games.dare.turn import Turn, draw, end_turn, walk


def newcomer(name: str, options: Options) -> Player:
    return Player(name, options.chips, options.passes, board.START, None, False, Record(0, 0, 0))


def arrive(turn: Turn, name: str) -> None:
    state = turn.state
    if len(state.seated) == SEATS[-1]:
        raise Refused("full", say("The table is full: Dare! seats {most}.", most=SEATS[-1]))
    (name,) = player_names([name], taken=[state.players[seat].name for seat in state.seated])
    _seat(turn, name)
    turn.note(events.Arrived(len(state.players)))


def _seat(turn: Turn, name: str) -> None:
    state = turn.state
    turn.set(
        people=(*state.people, Person(name, len(state.players))),
        players=(*state.players, newcomer(name, state.options)),
    )


def leave(turn: Turn, leaver: int) -> None:
    seat = turn.state.people[leaver].seat
    assert seat is not None
    if len(turn.state.seated) == SEATS[0]:
        why = say(
            "Dare! needs {least} players. Let someone else join first, or end the game.", least=SEATS[0]
        )
        raise Refused("too_few", why)
    turn.change(seat, left=True, activity=None)
    turn.note(events.Left(seat))
    if seat == turn.state.mover or not isinstance(turn.state.phase, Checking):
        go_on_without(turn, leaver)
    state = turn.state
    if state.reader == seat:
        turn.set(reader=state.after(seat, besides=state.mover))


def go_on_without(turn: Turn, absent: int) -> None:
    state = turn.state
    seat = state.people[absent].seat
    match state.phase:
        case _ if seat == state.mover:
            if state.player.square == board.CENTRE:
                walk(turn, (board.START,))
            end_turn(turn)
        case Judging(_, voters) as vote if absent in vote.waiting:
            verdicts.count(turn, replace(vote, voters=tuple(voter for voter in voters if voter != absent)))
        case Plotting() as plot:
            verdicts.seek_agreement(turn, replace(plot, passed_over=(*plot.passed_over, absent)))
        case Asking() if seat == state.reader:
            hand_reading_to(turn, state.after(seat, besides=state.mover))
        case Checking():
            verdicts.drop_activity(turn)


def hand_reading_to(turn: Turn, seat: int) -> None:
    turn.set(reader=seat)
    turn.note(events.ReaderChanged(seat))


def throw_out(turn: Turn, phase: Asking | Daring | TakingOn) -> None:
    turn.luck.throw_out(phase.card)
    turn.note(events.CardThrownOut())
    _replace_thrown_cards(turn)


def _replace_thrown_cards(turn: Turn) -> None:
    state, thrown = turn.state, turn.luck.draws.thrown
    tasks = tuple(draw(turn, "activity").id if id in thrown else id for id in state.tasks)
    turn.set(tasks=tasks)
    match state.phase:
        case TakingOn():
            task = tasks[board.ACTIVITIES.index(state.player.square)]
            turn.enter(TakingOn(turn.luck.packs.card("activity", task)))
        case Asking(card) | Daring(card) if card.id in thrown:
            turn.enter(replace(state.phase, card=draw(turn, card.kind)))


def rewind(earlier: State, later: State, luck: Luck) -> State:
    """An undo sends nobody away, brings nobody back, and brings back no card that was thrown out."""
    if isinstance(later.phase, Asking | Daring) and later.phase.card != getattr(earlier.phase, "card", None):
        luck.put_back(later.phase.card, later.mover)
    for task in reversed(later.tasks):
        if task not in earlier.tasks:
            luck.put_back(luck.packs.card("activity", task), earlier.mover)
    turn = Transition(earlier, luck)
    _replace_thrown_cards(turn)
    for person in later.people[len(earlier.people) :]:
        _seat(turn, person.name)
    for seat in set(turn.state.seated) - set(later.seated):
        leave(turn, later.people_of(seat)[0])
    return turn.state
