"""The rules of Dare!."""

from collections.abc import Sequence

from msgspec.structs import replace

from daresay.core.actions import Action
from daresay.core.cards import Card, Kind
from daresay.core.chance import Luck
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.core.rules import Event, Outcome
from daresay.core.text_input import player_names, typed
from daresay.games.dare import actions as do
from daresay.games.dare import board, events
from daresay.games.dare.options import Options
from daresay.games.dare.state import (
    SEATS,
    Asking,
    Chart,
    Daring,
    Forking,
    Judging,
    Over,
    Player,
    Plotting,
    Record,
    Returning,
    Rolling,
    State,
    TakingOn,
)
from daresay.games.dare.turn import Turn, draw

PRIZE: dict[Kind, int] = {"question": 1, "dare": 1, "double_dare": 2}
FORFEIT: dict[Kind, int] = {"dare": 1, "double_dare": 2, "activity": 1, "winner_dare": 5}
LONGEST_HOME_MADE = 240


def start(names: Sequence[str], options: Options, luck: Luck) -> State:
    first = luck.pick("first player", len(names))
    tasks = tuple(draw(luck, "activity").id for _ in board.ACTIVITIES)
    return State(
        options=options,
        players=tuple(_newcomer(name, options) for name in names),
        tasks=tasks,
        turns=0,
        mover=first,
        reader=(first + 1) % len(names),
        roll=None,
        phase=Rolling(),
        chart=Chart(every=1, rows=((options.chips,) * len(names),)),
    )


def _newcomer(name: str, options: Options) -> Player:
    return Player(name, options.chips, options.passes, board.START, None, False, Record(0, 0, 0))


def outcome(state: State) -> Outcome | None:
    phase = state.phase
    return Outcome(phase.winner, phase.reason) if type(phase) is Over else None


def apply(state: State, seat: int, action: Action, luck: Luck) -> tuple[State, Sequence[Event]]:
    turn = Turn(state, luck)
    match action, state.phase:
        case do.Roll(), _:
            _roll(turn)
        case do.JudgeAnswer(right), Asking(card):
            _judge_answer(turn, card, right)
        case do.Vote(done), Judging() as vote:
            _count(turn, replace(vote, done=vote.done + done, not_done=vote.not_done + (not done)), seat)
        case do.Attempt(), Daring(card):
            turn.credit("attempts")
            turn.enter(Judging(card, waiting=state.opponents, done=0, not_done=0))
        case do.TakeOn(), TakingOn(card):
            turn.change(seat, activity=card)
            turn.note(events.ActivityBegun(seat))
            turn.end()
        case do.JudgeActivity(kept), _:
            _judge_activity(turn, kept)
        case do.Refuse(), Daring(card):
            turn.note(events.Declined(seat, with_pass=False))
            _forfeit(turn, card)
        case do.UsePass(), _:
            turn.note(events.Declined(seat, with_pass=True))
            turn.change(seat, passes=state.player.passes - 1)
            turn.end()
        case do.TurnIn() | do.StayOutside(), _ if state.roll:
            _move(turn, state.roll, turn_in=isinstance(action, do.TurnIn))
        case do.ReturnTo(square), _:
            turn.walk((square,))
            turn.end()
        case do.Propose(text), _:
            _seek_agreement(turn, typed(text, say("A home-made dare"), LONGEST_HOME_MADE), (seat,))
        case do.Agree(), Plotting(str(proposal), agreed):
            _seek_agreement(turn, proposal, (*agreed, seat))
        case do.Disagree(), _:
            turn.note(events.ProposalDropped())
            turn.enter(Plotting(None, ()))
        case do.UsePrinted(), _:
            turn.enter(Daring(draw(luck, "winner_dare")))
        case do.ThrowOut(), Asking() | Daring() | TakingOn() as phase:
            _throw_out(turn, phase)
        case do.TakeOverReading(), _:
            _hand_reading_to(turn, seat)
        case do.PassOver(absent), _:
            turn.note(events.PassedOver(absent))
            _go_on_without(turn, absent)
        case do.Arrive(name), _:
            _arrive(turn, name)
        case do.Leave(leaver), _:
            _leave(turn, leaver)
        case do.CallOff(), _:
            turn.end_game(None, "stopped")
        case _:
            raise Refused("not_now", "That move is not open to you right now.")
    return turn.state, turn.events


def _roll(turn: Turn) -> None:
    state = turn.state
    roll = turn.luck.pick("die", 6) + 1
    turn.set(roll=roll)
    turn.note(events.Rolled(state.mover, roll))
    if state.player.chips >= state.options.target and board.passes_entrance(state.player.square, roll):
        turn.enter(Forking())
    else:
        _move(turn, roll, turn_in=False)


def _move(turn: Turn, roll: int, *, turn_in: bool) -> None:
    state, luck = turn.state, turn.luck
    path = board.walk(state.player.square, roll, turn_in=turn_in)
    turn.walk(path)
    match board.SQUARES[path[-1]].kind:
        case "dare":
            # The card's other five questions would stay unseen, so only the one that was rolled is drawn.
            turn.enter(Asking(draw(luck, "question")))
        case "double_dare":
            turn.enter(Daring(draw(luck, "double_dare")))
        case "activity":
            turn.enter(TakingOn(luck.packs.by_id[state.tasks[board.ACTIVITIES.index(path[-1])]]))
        case "corner":
            turn.note(events.Rested(state.mover))
            turn.end()
        case "winner":
            # No chip moves between the throw and here, so these are the chips that were held at the throw.
            short = state.player.chips < state.options.target
            turn.note(events.CentreReached(state.mover, short))
            turn.enter(Returning(failed=False) if short else Asking(draw(luck, "winner_question")))


def _judge_answer(turn: Turn, card: Card, right: bool) -> None:
    state = turn.state
    turn.note(events.Answered(state.mover, right, card.answer))
    if right:
        turn.credit("right_answers")
        _reward(turn, card)
    elif card.kind == "question":
        turn.enter(Daring(draw(turn.luck, "dare")))
    elif state.options.home_made:
        turn.enter(Plotting(None, ()))
    else:
        turn.enter(Daring(draw(turn.luck, "winner_dare")))


def _count(turn: Turn, vote: Judging, without: int) -> None:
    """Stop waiting for one seat, and end the vote if its result is certain. A tie goes to the performer."""
    waiting = tuple(seat for seat in vote.waiting if seat != without)
    if vote.done >= vote.not_done + len(waiting):
        turn.note(events.Judged(turn.state.mover, done=True))
        _reward(turn, vote.card)
    elif vote.not_done > vote.done + len(waiting):
        turn.note(events.Judged(turn.state.mover, done=False))
        if vote.card.kind == "winner_dare":
            _forfeit(turn, vote.card)
        else:
            turn.end()
    else:
        turn.enter(replace(vote, waiting=waiting))


def _reward(turn: Turn, card: Card) -> None:
    if card.kind in PRIZE:
        turn.give(PRIZE[card.kind])
        turn.end()
    else:
        turn.end_game(turn.state.mover, "question" if card.kind == "winner_question" else "dare")


def _forfeit(turn: Turn, card: Card) -> None:
    turn.give(-FORFEIT[card.kind])
    if card.kind == "winner_dare":
        turn.enter(Returning(failed=True))
    else:
        turn.end()


def _judge_activity(turn: Turn, kept: bool) -> None:
    turn.note(events.ActivityJudged(turn.state.mover, kept))
    if kept:
        turn.credit("activities_kept")
    else:
        turn.give(-FORFEIT["activity"])
    turn.change(turn.state.mover, activity=None)
    turn.enter(Rolling())


def _seek_agreement(turn: Turn, proposal: str, agreed: tuple[int, ...]) -> None:
    if set(turn.state.opponents) <= set(agreed):
        turn.enter(Daring(Card("winner_dare", proposal, "", None, (), None, 1, 0, "anyone")))
    else:
        turn.enter(Plotting(proposal, agreed))


def _throw_out(turn: Turn, phase: Asking | Daring | TakingOn) -> None:
    old, tasks = phase.card, turn.state.tasks
    turn.luck.throw_out(old)
    new = draw(turn.luck, old.kind)
    turn.note(events.CardThrownOut())
    turn.set(phase=replace(phase, card=new), tasks=tuple(new.id if id == old.id else id for id in tasks))


def _hand_reading_to(turn: Turn, seat: int) -> None:
    turn.set(reader=seat)
    turn.note(events.ReaderChanged(seat))


def _go_on_without(turn: Turn, absent: int) -> None:
    state = turn.state
    if absent == state.mover:
        if state.player.square == board.CENTRE:
            turn.walk((board.START,))
        turn.end()
        return
    if isinstance(state.phase, Judging):
        _count(turn, state.phase, absent)
    elif isinstance(state.phase, Plotting) and state.phase.proposal:
        _seek_agreement(turn, state.phase.proposal, state.phase.agreed)
    elif isinstance(state.phase, Asking) and absent == state.reader:
        _hand_reading_to(turn, state.after(absent, besides=state.mover))


def _arrive(turn: Turn, name: str) -> None:
    state = turn.state
    present = [player.name for player in state.players if not player.left]
    if len(present) == SEATS[-1]:
        raise Refused("full", f"The table is full: Dare! seats {SEATS[-1]}.")
    (name,) = player_names([name], taken=present)
    turn.set(players=(*state.players, _newcomer(name, state.options)))
    turn.note(events.Arrived(len(state.players)))


def _leave(turn: Turn, leaver: int) -> None:
    if len(turn.state.opponents) + 1 == SEATS[0]:
        raise Refused(
            "too_few", f"Dare! needs {SEATS[0]} players. Let someone else join first, or end the game."
        )
    turn.change(leaver, left=True, activity=None)
    turn.note(events.Left(leaver))
    _go_on_without(turn, leaver)
    state = turn.state
    if state.reader == leaver:
        turn.set(reader=state.after(leaver, besides=state.mover))
