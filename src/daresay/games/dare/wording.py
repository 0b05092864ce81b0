"""Dare! in sentences: what to do now, and the history."""

from daresay.core.rules import Event
from daresay.core.words import count, listed
from daresay.games.dare import events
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


def prompt(state: State, seat: int | None) -> str:
    name, acting = state.players[state.mover].name, seat is not None
    match state.phase:
        case Rolling():
            return f"{name}, your turn to roll!" if acting else f"{name} is about to roll."
        case Asking():
            reader = state.players[state.reader].name
            return (
                f"{reader} reads it out. Is {name} right?"
                if acting
                else f"{reader} asks. {name} answers out loud."
            )
        case Judging(waiting=waiting):
            if acting:
                return f"Watch {name}, then vote."
            names = [state.players[voter].name for voter in waiting]
            return f"{name} performs! Still to vote: {len(names) if names[3:] else listed(names)}."
        case Daring():
            return f"{name}, do you dare?" if acting else f"Does {name} dare?"
        case TakingOn():
            return f"{name}, keep this up until your next turn." if acting else f"{name} has a new activity."
        case Checking():
            return f"Did {name} keep it up?" if acting else f"An opponent says whether {name} kept it up."
        case Forking():
            return f"{name}, head for the centre?" if acting else f"{name} may head for the centre."
        case Plotting(None):
            return (
                f"Make up a dare for {name}, who must look away."
                if acting
                else f"A dare is being made up for {name}."
            )
        case Plotting(_, agreed):
            if acting and seat not in agreed:
                return f"Is this a fair dare for {name}?"
            return f"The opponents are agreeing on a dare for {name}."
        case Returning(failed):
            where = "a corner" if failed else "any outside square"
            return f"{name}, go back to {where}." if acting else f"{name} goes back to {where}."
        case Over(None):
            return "The game was ended with no winner."
        case Over(_, reason):
            return f"{name} wins with {'a right answer' if reason == 'question' else 'the final dare'}!"


def narrate(state: State, event: Event) -> str | None:
    name = state.players[getattr(event, "seat", state.mover)].name
    match event:
        case events.Moved():
            return None
        case events.Rolled(_, roll):
            return f"{name} rolled a {roll}."
        case events.ChipsMoved(_, by):
            return f"{name} {'won' if by > 0 else 'lost'} {count(abs(by), 'chip')}."
        case events.Answered(_, right, answer):
            return f"{name} got it {'right' if right else 'wrong'}. The answer: {answer}"
        case events.Judged(_, done):
            return f"The table says {name} {'did it' if done else 'did not manage it'}."
        case events.ActivityJudged(_, kept):
            return f"{name} {'kept up' if kept else 'let slip'} the activity."
        case events.ActivityBegun():
            return f"{name} took on an activity."
        case events.Rested():
            return f"{name} rests on a corner."
        case events.Declined(_, with_pass):
            return f"{name} {'threw in a pass card' if with_pass else 'turned the dare down'}."
        case events.TargetReached():
            return f"{name} has {count(state.options.target, 'chip')} and may head for the centre!"
        case events.CentreReached(_, True):
            return f"{name} reached the centre with fewer than {count(state.options.target, 'chip')}."
        case events.CentreReached():
            return f"{name} reached the Game Winner!"
        case events.ProposalDropped():
            return "A home-made dare was turned down."
        case events.CardThrownOut():
            return "The table threw out a card."
        case events.ReaderChanged():
            return f"{name} took over reading."
        case events.PassedOver():
            return f"The host passed over {name}."
        case events.Arrived():
            return f"{name} joined the game."
        case events.Left():
            return f"{name} left the game."
        case events.Ended(winner):
            return "The host ended the game." if winner is None else f"{name} won the game!"
    raise AssertionError(event)
