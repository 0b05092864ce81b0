"""What a table does besides playing: people come, go and are passed over, and cards are thrown out."""

from msgspec.structs import replace

from daresay.core import people
from daresay.core.cards import RUNGS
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
from daresay.games.dare.turn import Turn, deal, draw, end_turn, hand, task_for_the_mover, walk

_FIRST_RUNGS = {"kids": 1, "family": 3, "party": 4}


def newcomer(name: str, options: Options, *, child: bool) -> Player:
    rung = RUNGS[0] if child else _FIRST_RUNGS[options.level]
    return Player(
        name, options.chips, options.passes, board.START, None, False, Record(0, 0, 0), rung, other=0
    )


def carry_over(fresh: State, finished: State) -> State:
    """Rungs carry over a rematch, unless someone has just been marked as a child or no longer is."""

    def who(state: State, seat: int) -> tuple[str, bool]:
        return state.players[seat].name, state.person_at(seat).child

    rungs = {who(finished, seat): finished.players[seat].rung for seat in finished.seated}
    players = (replace(p, rung=rungs.get(who(fresh, seat), p.rung)) for seat, p in enumerate(fresh.players))
    return replace(fresh, players=tuple(players))


def update(turn: Turn, number: int, person: Person) -> None:
    state = turn.state
    was = state.people[number]
    turn.set(people=(*state.people[:number], person, *state.people[number + 1 :]))
    if was.seat is not None and person.child != was.child:
        turn.change(was.seat, rung=newcomer(was.name, state.options, child=person.child).rung)
    if person.reads != was.reads and (was.seat == state.reader or not isinstance(state.phase, Asking)):
        turn.set(reader=turn.state.reader_after(state.mover, state.mover))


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
        people=(*state.people, people.newcomer(name, len(state.players))),
        players=(*state.players, newcomer(name, state.options, child=False)),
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
        turn.set(reader=state.reader_after(seat, state.mover))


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
            hand_reading_to(turn, state.reader_after(seat, state.mover))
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
    """On the board, in the hands of whoever holds one, and in play."""
    state, thrown = turn.state, turn.luck.draws.thrown
    turn.set(tasks=tuple(deal(turn, "activity").id if id in thrown else id for id in state.tasks))
    for seat, player in enumerate(state.players):
        if player.activity and player.activity.id in thrown:
            turn.change(seat, activity=hand(turn, seat, deal(turn, "activity", seat)))
    match state.phase:
        case TakingOn(card) if card.id in thrown:
            turn.enter(TakingOn(task_for_the_mover(turn)))
        case Asking(card) if card.id in thrown:
            turn.enter(Asking(draw(turn, card.kind), shown=False))
        case Daring(card) if card.id in thrown:
            turn.enter(Daring(draw(turn, card.kind)))


def rewind(earlier: State, later: State, luck: Luck) -> State:
    """An undo sends nobody away, brings nobody back, and brings back no card that was thrown out."""
    if isinstance(later.phase, Asking | Daring) and later.phase.card != getattr(earlier.phase, "card", None):
        luck.put_back(later.phase.card, later.mover)
    for task in reversed(later.tasks):
        if task not in earlier.tasks:
            luck.put_back(luck.packs.card("activity", task), None)
    turn = Transition(earlier, luck)
    for person in later.people[len(earlier.people) :]:
        _seat(turn, person.name)
    for number, person in enumerate(later.people):
        update(turn, number, person)
    _replace_thrown_cards(turn)
    for seat in set(turn.state.seated) - set(later.seated):
        leave(turn, later.people_of(seat)[0])
    return turn.state
