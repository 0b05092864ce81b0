"""Dare! in words: buttons, prompts and the history."""

from daresay.core.actions import Action, Blank, Label
from daresay.core.cards import Card
from daresay.core.rules import Event
from daresay.core.words import count, listed
from daresay.games.dare import actions as do
from daresay.games.dare import board, events
from daresay.games.dare.rules import FORFEIT, PRIZE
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

_SQUARE_NAMES = {
    "dare": "a Dare square",
    "activity": "an Activity",
    "double_dare": "a Double Dare",
    "corner": "a corner",
    "winner": "the Game Winner",
}
_CORNER_NAMES = dict(zip(board.CORNERS, ("Start", "Top right", "Bottom right", "Bottom left"), strict=True))
_ENTRANCE_NAMES = dict(zip(board.ENTRANCES, ("Top", "Right", "Bottom", "Left"), strict=True))


def label(state: State, seat: int, action: Action) -> Label:
    name = state.player.name
    match action, state.phase:
        case do.Roll(), _:
            return Label("Roll the die", tone="main")
        case do.ThrowOut(), _:
            return Label("Throw out this card", "free", group="minor")
        case do.TakeOverReading(), _:
            return Label(f"{state.players[seat].name} reads instead", group="away")
        case do.PassOver(absent), _:
            return Label(f"Pass over {state.players[absent].name}", group="away")
        case do.CallOff(), _:
            return Label("End the game", warning="End this game now, with no winner?")
        case do.Vote(True), Judging(card):
            return Label("Done", f"{name} wins {_prize(card)}", "good")
        case do.Vote(), Judging(card):
            finale = card.kind == "winner_dare"
            return Label("Not done", f"{name} loses {_forfeit(state, card)}" if finale else "no chips", "bad")
        case do.JudgeAnswer(True), Asking(card):
            return Label("Right", f"{name} wins {_prize(card)}", "good")
        case do.JudgeAnswer(), _:
            return Label("Wrong", "on to the dare", "bad")
        case do.Attempt(), Daring(card):
            risk = f", or lose {_forfeit(state, card)}" if card.kind == "winner_dare" else ""
            return Label(
                "Start the clock" if card.seconds else "I’ll do it", f"win {_prize(card)}{risk}", "main"
            )
        case do.UsePass(), _:
            return Label("Pass", f"use a card, {state.player.passes} left")
        case do.Refuse(), Daring(card):
            return Label(
                "Pay it off" if card.kind == "double_dare" else "Refuse", f"lose {_forfeit(state, card)}"
            )
        case do.TakeOn(), TakingOn(card):
            return Label("Got it", f"keep it up, or lose {count(FORFEIT['activity'], 'chip')}", "main")
        case do.JudgeActivity(True), _:
            return Label("Kept it up", "no chips lost", "good")
        case do.JudgeActivity(), _ if task := state.player.activity:
            return Label("Slipped", f"{name} loses {_forfeit(state, task)}", "bad")
        case do.TurnIn(), _:
            return Label("Turn in", _landing(state, turn_in=True), "main")
        case do.StayOutside(), _:
            return Label("Stay outside", _landing(state, turn_in=False))
        case do.ReturnTo(square), Returning(True):
            return Label(_CORNER_NAMES[square], f"square {square}")
        case do.ReturnTo(square), _ if square in _ENTRANCE_NAMES:
            return Label(f"{_ENTRANCE_NAMES[square]} entrance", f"square {square}", "main")
        case do.ReturnTo(square), _:
            return Label(f"Square {square}", group="many")
        case do.Propose(), _:
            return Label(
                "Propose it", tone="main", group="main", blanks=(Blank("text", f"A dare for {name}", "text"),)
            )
        case do.Agree(), _:
            return Label("Agree", "everyone must", "good")
        case do.Disagree(), _:
            return Label("Disagree", "think of another", "bad")
        case do.UsePrinted(), _:
            return Label("Use the printed dare")
    raise AssertionError(action)


def _prize(card: Card) -> str:
    return count(PRIZE[card.kind], "chip") if card.kind in PRIZE else "the game"


def _forfeit(state: State, card: Card) -> str:
    chips = min(FORFEIT[card.kind], state.player.chips)
    return count(chips, "chip") if chips else "nothing"


def _landing(state: State, *, turn_in: bool) -> str:
    square = board.walk(state.player.square, state.roll or 0, turn_in=turn_in)[-1]
    return f"land on {_SQUARE_NAMES[board.SQUARES[square].kind]}"


def cover(state: State, seat: int) -> Label:
    if isinstance(state.phase, Asking):
        return Label("Reveal the answer", f"once {state.player.name} has had a guess", "main")
    return Label("Show the proposed dare", f"{state.player.name} must look away", "main")


def prompt(state: State, seat: int | None) -> str:
    name, acting = state.player.name, seat is not None
    match state.phase:
        case Rolling():
            return f"{name}, your turn to roll!" if acting else f"{name} is about to roll."
        case Asking():
            reader = state.players[state.reader].name
            return (
                f"{reader}, ask {name} this out loud."
                if acting
                else f"{reader} asks. {name} answers out loud."
            )
        case Judging(waiting=waiting):
            if acting:
                return f"Watch {name}, then vote."
            return f"{name} performs! Still to vote: {listed([state.players[s].name for s in waiting])}."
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
