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
from daresay.games.dare.options import SEATS, Options
from daresay.games.dare.state import (
    Asking,
    Checking,
    Daring,
    Judging,
    Player,
    Plotting,
    Record,
    Rolling,
    State,
    TakingOn,
)
from daresay.games.dare.turn import (
    Turn,
    ask,
    change_record,
    deal,
    draw,
    end_turn,
    hand,
    put_up_the_next,
    task_for_the_mover,
    walk,
)

_FIRST_RUNGS = {"kids": 1, "family": 3, "party": 4}


def new_player(name: str, options: Options, person: int) -> Player:
    return Player(name, options.chips, options.passes, board.START, None, False, up=person, other=0)


def new_record(person: Person, options: Options) -> Record:
    return Record(0, 0, 0, 0, rung=RUNGS[0] if person.child else _FIRST_RUNGS[options.level])


def carry_over(fresh: State, finished: State) -> State:
    """Rungs carry over a rematch, unless someone has just been marked as a child or no longer is."""

    def who(state: State, person: int) -> tuple[str, bool]:
        return state.name(person), state.people[person].child

    rungs = {who(finished, person): finished.records[person].rung for person in finished.present}
    records = (replace(r, rung=rungs.get(who(fresh, n), r.rung)) for n, r in enumerate(fresh.records))
    return replace(fresh, records=tuple(records))


def update(turn: Turn, number: int, person: Person) -> None:
    state = turn.state
    was = state.people[number]
    turn.set(people=(*state.people[:number], person, *state.people[number + 1 :]))
    if person.child != was.child:
        change_record(turn, number, rung=new_record(person, state.options).rung)
    if person.reads != was.reads and (number == state.reader or not isinstance(state.phase, Asking)):
        turn.set(reader=turn.state.first_reader())


def arrive(turn: Turn, name: str, seat: int | None) -> None:
    state = turn.state
    if seat == len(state.players) and len(state.seated) == SEATS[-1]:
        raise Refused("full", say("The table is full: Dare! seats {most}.", most=SEATS[-1]))
    (name,) = player_names([name], taken=list(map(state.name, state.present)))
    _add(turn, people.newcomer(name, seat))
    turn.note(events.Arrived(len(state.people)))


def _add(turn: Turn, person: Person) -> None:
    state = turn.state
    turn.set(people=(*state.people, person), records=(*state.records, new_record(person, state.options)))
    if person.seat == len(state.players):
        turn.set(players=(*state.players, new_player(person.name, state.options, len(state.people))))


def leave(turn: Turn, leaver: int) -> None:
    state = turn.state
    seat = state.people[leaver].seat
    if seat is not None and state.people_of(seat) == [leaver]:
        if len(state.seated) == SEATS[0]:
            why = say(
                "Dare! needs {least} players. Let someone else join first, or end the game.", least=SEATS[0]
            )
            raise Refused("too_few", why)
        turn.change(seat, left=True)
    turn.set(gone=(*state.gone, leaver))
    turn.note(events.Left(leaver))
    was_up = seat is not None and state.players[seat].up == leaver
    if seat is not None and was_up:
        turn.change(seat, activity=None)
    if leaver == state.performer and not turn.state.player.left:
        _hand_the_turn_to_a_team_mate(turn)
    elif leaver == state.performer or not isinstance(state.phase, Checking):
        go_on_without(turn, leaver)
    if seat is not None and turn.state.players[seat].up == leaver:
        put_up_the_next(turn, seat)
    if turn.state.reader == leaver:
        turn.set(reader=turn.state.first_reader())


def _hand_the_turn_to_a_team_mate(turn: Turn) -> None:
    """With a card that suits them."""
    put_up_the_next(turn, turn.state.mover)
    match turn.state.phase:
        case Checking():
            turn.enter(Rolling())
        case Asking(card):
            ask(turn, card.kind)
        case Daring(card) | Judging(card):
            turn.enter(Daring(draw(turn, card.kind)))
        case TakingOn():
            turn.enter(TakingOn(task_for_the_mover(turn)))


def go_on_without(turn: Turn, absent: int) -> None:
    state = turn.state
    match state.phase:
        case _ if absent == state.performer:
            if state.player.square == board.CENTRE:
                walk(turn, (board.START,))
            end_turn(turn)
        case Judging(_, voters) as vote if absent in vote.waiting:
            verdicts.count(turn, replace(vote, voters=tuple(voter for voter in voters if voter != absent)))
        case Plotting() as plot:
            verdicts.seek_agreement(turn, replace(plot, passed_over=(*plot.passed_over, absent)))
        case Asking() if absent == state.reader:
            hand_reading_to(turn, state.reader_after(absent))
        case Checking():
            verdicts.drop_activity(turn)


def hand_reading_to(turn: Turn, person: int) -> None:
    turn.set(reader=person)
    turn.note(events.ReaderChanged(person))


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
            ask(turn, card.kind)
        case Daring(card) if card.id in thrown:
            turn.enter(Daring(draw(turn, card.kind)))


def rewind(earlier: State, later: State, luck: Luck) -> State:
    """An undo sends nobody away, brings nobody back, and brings back no card that was thrown out."""
    if isinstance(later.phase, Asking | Daring) and later.phase.card != getattr(earlier.phase, "card", None):
        luck.put_back(later.phase.card, later.mover)
    for task in reversed(later.tasks):
        if task not in earlier.tasks:
            luck.put_back(luck.packs.card("activity", task), None)
    turn = Transition(replace(earlier, last_round=later.last_round), luck)
    for person in later.people[len(earlier.people) :]:
        _add(turn, person)
    for number, person in enumerate(later.people):
        update(turn, number, person)
    _replace_thrown_cards(turn)
    for leaver in later.gone[len(earlier.gone) :]:
        leave(turn, leaver)
    return turn.state
