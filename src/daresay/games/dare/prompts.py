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
    if type(state.phase) is Asking and state.reader == state.mover:
        if state.phase.shown:
            return say("The answer: {answer}", answer=state.phase.card.answer)
        if you == state.mover:
            return say("Read it out, and answer out loud.")
        return say("{name} reads it out, and answers out loud.", name=state.player.name)
    if you == state.mover:
        return _to_the_mover(state)
    if acting is None:
        return _to_those_who_wait(state)
    name = state.player.name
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


def _to_the_mover(state: State) -> Message:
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
        case Plotting():
            return say("The opponents are agreeing on a dare for you.")
        case Returning(failed):
            return say("Go back to a corner.") if failed else say("Go back to any outside square.")
        case Over(None):
            return _to_those_who_wait(state)
        case Over(_, "question"):
            return say("You win with a right answer!")
        case Over():
            return say("You win with the final dare!")


def _to_those_who_wait(state: State) -> Message:
    name = state.player.name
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
            return say("A dare is being made up for {name}.", name=name)
        case Plotting():
            return say("The opponents are agreeing on a dare for {name}.", name=name)
        case Returning(True):
            return say("{name} goes back to a corner.", name=name)
        case Returning():
            return say("{name} goes back to any outside square.", name=name)
        case Over(None):
            return say("The game was ended with no winner.")
        case Over(_, "question"):
            return say("{name} wins with a right answer!", name=name)
        case Over():
            return say("{name} wins with the final dare!", name=name)


def _reader(state: State) -> str:
    return state.players[state.reader].name


def _still_to_vote(state: State, vote: Judging) -> int | tuple[str, ...]:
    waiting = vote.waiting
    return len(waiting) if waiting[3:] else tuple([state.people[voter].name for voter in waiting])
