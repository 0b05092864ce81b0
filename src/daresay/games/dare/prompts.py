"""What to do now in Dare!, for those who act and those who wait."""

from daresay.core.message import Message, say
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


def prompt(state: State, acting: int | None, you: int | None) -> Message:
    phase, performer = state.phase, state.performer
    name = state.name(performer)
    if type(phase) is Over:
        return _result(state, phase, you)
    if type(phase) is Asking and phase.shown:
        return say("The answer: {answer}", answer=phase.card.answer)
    if type(phase) is Asking and state.reader == performer:
        if you == performer:
            return say("Read it out, and answer out loud.")
        return say("{name} reads it out, and answers out loud.", name=name)
    if you == performer:
        return _to_the_performer(state)
    if acting is None:
        if type(phase) is Asking and you is not None:
            return _to_a_caller(name, phase.calls.get(you))
        if type(phase) is Judging and you is not None and you in phase.ballots:
            return _to_a_voter(state, phase, you)
        return _to_those_who_wait(state)
    match state.phase:
        case Rolling():
            return say("{name}, your turn to roll!", name=name)
        case Asking() if you == state.reader:
            return say("You read it out. Is {name} right?", name=name)
        case Asking():
            return say("{reader} reads it out. Is {name} right?", reader=_reader(state), name=name)
        case Judging():
            return say("Watch {name}, then vote.", name=name)
        case Daring():
            return say("{name}, do you dare?", name=name)
        case TakingOn():
            return say("{name}, keep this up until your next turn.", name=name)
        case Checking():
            return say("Did {name} keep it up?", name=name)
        case Forking():
            return say("{name}, head for the centre?", name=name)
        case Plotting(None):
            return say("Make up a dare for {name}, who must look away.", name=name)
        case Plotting(_, agreed) if acting not in agreed:
            return say("Is this a fair dare for {name}?", name=name)
        case Returning(True):
            return say("{name}, go back to a corner.", name=name)
        case Returning():
            return say("{name}, go back to any outside square.", name=name)
    return _to_those_who_wait(state)


def _to_a_caller(name: str, call: bool | None) -> Message:
    if call is None:
        return say("Call it: will {name} get it right?", name=name)
    return (
        say("You say {name} will get it.", name=name) if call else say("You say {name} will miss.", name=name)
    )


def _to_a_voter(state: State, vote: Judging, you: int) -> Message:
    voters = _still_to_vote(state, vote)
    if vote.ballots[you]:
        return say("You voted Done. Still to vote: {voters}.", voters=voters)
    return say("You voted Not done. Still to vote: {voters}.", voters=voters)


def _to_the_performer(state: State) -> Message:
    match state.phase:
        case Rolling():
            return say("Your turn to roll!")
        case Asking():
            return say("{reader} asks. You answer out loud.", reader=_reader(state))
        case Judging() as vote:
            return say("You’re on! Still to vote: {voters}.", voters=_still_to_vote(state, vote))
        case Daring():
            return say("Do you dare?")
        case TakingOn():
            return say("Keep this up until your next turn.")
        case Checking():
            return say("An opponent says whether you kept it up.")
        case Forking():
            return say("Head for the centre?")
        case Plotting(None):
            return say("A dare is being made up for you.")
        case Plotting() as plot:
            return say(
                "A dare has been proposed for you. Still to agree: {names}.",
                names=_still_to_agree(state, plot),
            )
        case Returning(failed):
            return say("Go back to a corner.") if failed else say("Go back to any outside square.")
    raise AssertionError(state.phase)


def _to_those_who_wait(state: State) -> Message:
    name = state.name(state.performer)
    match state.phase:
        case Rolling():
            return say("{name} is about to roll.", name=name)
        case Asking():
            return say("{reader} asks. {name} answers out loud.", reader=_reader(state), name=name)
        case Judging() as vote:
            return say(
                "{name} performs! Still to vote: {voters}.", name=name, voters=_still_to_vote(state, vote)
            )
        case Daring():
            return say("Does {name} dare?", name=name)
        case TakingOn():
            return say("{name} has a new activity.", name=name)
        case Checking():
            return say("An opponent says whether {name} kept it up.", name=name)
        case Forking():
            return say("{name} may head for the centre.", name=name)
        case Plotting(None):
            return say("Waiting for any opponent to make up a dare for {name}.", name=name)
        case Plotting() as plot:
            return say(
                "A dare has been proposed for {name}. Still to agree: {names}.",
                name=name,
                names=_still_to_agree(state, plot),
            )
        case Returning(True):
            return say("{name} goes back to a corner.", name=name)
        case Returning():
            return say("{name} goes back to any outside square.", name=name)
    raise AssertionError(state.phase)


def _result(state: State, over: Over, you: int | None) -> Message:
    if not over.winners:
        return say("The game was ended with no winner.")
    yours = you is not None and over.places.get(you) == 1
    if over.winners[1:]:
        names = tuple(map(state.title, over.winners))
        return say("You share the win!") if yours else say("{names} share the win!", names=names)
    name = state.title(over.winners[0])
    to_them, told = {
        "question": (say("You win with a right answer!"), say("{name} wins with a right answer!", name=name)),
        "dare": (say("You win with the final dare!"), say("{name} wins with the final dare!", name=name)),
        "chips": (say("You win with the most chips!"), say("{name} wins with the most chips!", name=name)),
    }[over.reason]
    return to_them if yours and not state.options.teams else told


def _reader(state: State) -> str:
    return state.name(state.reader)


def _still_to_vote(state: State, vote: Judging) -> int | tuple[str, ...]:
    return _names_or_number(state, tuple(vote.awaited(state.voters)))


def _still_to_agree(state: State, plot: Plotting) -> int | tuple[str, ...]:
    settled = (*plot.agreed, *plot.passed_over)
    return _names_or_number(state, tuple(person for person in state.opponents if person not in settled))


def _names_or_number(state: State, people: tuple[int, ...]) -> int | tuple[str, ...]:
    return len(people) if people[3:] else tuple(map(state.name, people))
