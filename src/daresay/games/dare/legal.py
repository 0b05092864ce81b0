"""The one list of legal actions, which drives buttons, the terminal, stand-in players and validation."""

from collections.abc import Collection, Hashable, Sequence

from daresay.core.actions import Action
from daresay.core.group_game import CallLastRound, CallOff
from daresay.core.people import HOST, Actor
from daresay.core.rules import TimeLeft, Timeout
from daresay.games.dare import actions as do
from daresay.games.dare.board import CORNERS, ENTRANCES, RING
from daresay.games.dare.state import (
    Asking,
    Checking,
    Daring,
    Forking,
    Judging,
    Over,
    Plotting,
    Returning,
    Rolling,
    State,
    TakingOn,
)

_TURN_SECONDS = 55  # a little over the simulator's average
_SECONDS_TO_VOTE = 5  # once most have

# Entrances come first because they are the nearest to another try.
_ANYWHERE = tuple(map(do.ReturnTo, (*ENTRANCES, *(square for square in RING if square not in ENTRANCES))))
_CORNERS = tuple(map(do.ReturnTo, CORNERS))
# Throwing a card out is the opponents' call, or any dare could be dodged for free.
_WATCHING = (do.ThrowOut(),)
_JUDGING = (do.JudgeAnswer(right=True), do.JudgeAnswer(right=False))
_VOTING = (do.Vote(done=True), do.Vote(done=False))
_CALLING = (do.Call(right=True), do.Call(right=False))
_CALL_OFF = CallOff()
_LAST_ROUND = CallLastRound()
_CHECKING = (do.JudgeActivity(kept=True), do.JudgeActivity(kept=False))


def actions(state: State, actor: Actor) -> Sequence[Action]:
    phase = state.phase
    if type(phase) is Over:
        return ()
    if actor is HOST:
        return _for_the_host(state)
    if actor == state.players[state.mover].up:
        return _for_the_performer(state)
    person = state.people[actor]
    if not person.present:
        return ()
    if type(phase) is Judging:
        return _for_a_voter(state, phase, actor)
    if type(phase) is Rolling:
        return (do.StepUp(),) if person.seat == state.mover else ()
    opposes = person.seat is not None and person.seat != state.mover
    if type(phase) is Asking:
        return _during_a_question(state, phase, actor, opposes=opposes)
    if not opposes:
        return ()
    match phase:
        case Daring() | TakingOn():
            return _WATCHING
        case Checking():
            return _CHECKING
        case Plotting(None):
            return (do.UsePrinted(),) if person.plays_on == "tv" else (do.UsePrinted(), do.Propose())
        case Plotting(_, agreed):
            return (do.UsePrinted(),) if actor in agreed else (do.Agree(), do.Disagree(), do.UsePrinted())
    return ()


def _for_a_voter(state: State, vote: Judging, voter: int) -> Sequence[Action]:
    if not state.votes(voter):
        return ()
    if voter not in vote.ballots:
        return _VOTING
    if state.people[voter].plays_on == "phone":
        return (do.ChangeVote(done=not vote.ballots[voter]),)
    return (do.ChangeVote(done=True), do.ChangeVote(done=False))  # one alone would tell the others


def _during_a_question(state: State, question: Asking, number: int, *, opposes: bool) -> Sequence[Action]:
    if number == state.reader:
        return (*_for_the_reader(state, question), *_WATCHING)
    person, legal = state.people[number], list[Action]()
    # On a shared screen a call could not be kept from the others.
    if person.plays_on == "phone" and not question.shown:
        legal += (do.Call(not question.calls[number]),) if number in question.calls else _CALLING
    if opposes and person.reads and person.plays_on != "tv":
        legal.append(do.TakeOverReading())
    return (*legal, *_WATCHING) if opposes else legal


def _for_the_reader(state: State, question: Asking) -> Sequence[Action]:
    return (do.ShowAnswer(),) if state.reads_openly and not question.shown else _JUDGING


def _for_the_performer(state: State) -> Sequence[Action]:
    match state.phase:
        case Rolling():
            return (do.Roll(),)
        case Asking() as question if state.reader == state.performer:
            return _for_the_reader(state, question)
        case Daring(card) if card.kind == "double_dare" and state.player.passes:
            return (do.Attempt(), do.UsePass(), do.Refuse())
        case Daring():
            return (do.Attempt(), do.Refuse())
        case TakingOn():
            return (do.TakeOn(),)
        case Forking():
            return (do.TurnIn(), do.StayOutside())
        case Returning(failed):
            return _CORNERS if failed else _ANYWHERE
    return ()


def _for_the_host(state: State) -> Sequence[Action]:
    ending = (_CALL_OFF,) if state.last_round else (_LAST_ROUND, _CALL_OFF)
    if type(state.phase) is Judging and state.phase.ballots:
        return (do.CountVotes(), *ending)
    return (*map(do.PassOver, _awaited(state)), *ending)


def _awaited(state: State) -> Sequence[int]:
    """The people whom the host can pass over."""
    match state.phase:
        case Plotting(_, agreed, passed_over):
            return [person for person in state.opponents if person not in (*agreed, *passed_over)]
        case Asking() if state.readers == [state.reader]:
            pass  # somebody has to read
        case Asking() | Checking():
            neighbour = state.players[state.after(state.mover)].up
            return state.performer, neighbour if state.reader == state.performer else state.reader
    return (state.performer,)


def timeout(state: State, here: Collection[int]) -> Timeout | None:
    """A vote closes by how many have voted, and never by how."""
    vote = state.phase
    if type(vote) is not Judging or not vote.ballots:
        return None
    awaited = vote.awaited(state.voters)
    if len(vote.ballots) > len(awaited) or not any(voter in here for voter in awaited):
        return Timeout(do.CountVotes(), _SECONDS_TO_VOTE)
    return None


def time_left(state: State) -> TimeLeft | None:
    if state.last_round or type(state.phase) is Over:
        return None
    return TimeLeft(state.turns_left_in_round() * _TURN_SECONDS, len(state.seated) * _TURN_SECONDS)


def decision(state: State) -> Hashable:
    phase = state.phase
    subject = getattr(phase, "card", None) or getattr(phase, "proposal", None)
    reading = (state.reader, phase.shown) if type(phase) is Asking else None
    return state.turns, state.performer, type(phase), subject, reading
