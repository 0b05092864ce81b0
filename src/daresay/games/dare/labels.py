"""The buttons of Dare!. Each says what is at stake."""

from daresay.core.actions import Action, Blank, Label
from daresay.core.cards import KIND_NAMES, Card, Kind
from daresay.core.words import count
from daresay.games.dare import actions as do
from daresay.games.dare import board
from daresay.games.dare.rules import FORFEIT, PRIZE
from daresay.games.dare.state import (
    Asking,
    Checking,
    Daring,
    Forking,
    Judging,
    Player,
    Plotting,
    Returning,
    State,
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
_PRIZES = {kind: count(PRIZE[kind], "chip") if kind in PRIZE else "the game" for kind in KIND_NAMES}
_FIXED: dict[type[Action], Label] = {
    do.Roll: Label("Roll the die", tone="main"),
    do.TakeOn: Label("Got it", f"keep it up, or lose {count(FORFEIT['activity'], 'chip')}", "main"),
    do.Agree: Label("Agree", "everyone must", "good"),
    do.Disagree: Label("Disagree", "think of another", "bad"),
    do.UsePrinted: Label("Use the printed dare"),
    do.ThrowOut: Label("Throw out this card", "free", group="minor"),
    do.CallOff: Label("End the game", warning="End this game now, with no winner?"),
}


def label(state: State, seat: int, action: Action) -> Label:
    if fixed := _FIXED.get(type(action)):
        return fixed
    if type(action) is do.PassOver:
        return Label(f"Pass over {state.players[action.seat].name}", group="away")
    player, phase = state.players[state.mover], state.phase
    match phase:
        case Judging() | Asking():
            return _verdict(state, seat, action, phase.card)
        case Daring():
            return _choice(player, action, phase.card)
        case Checking() if action == do.JudgeActivity(kept=True):
            return Label("Kept it up", "no chips lost", "good")
        case Checking():
            return Label("Slipped", f"{player.name} loses {_forfeit(player, 'activity')}", "bad")
        case Forking() if action == do.TurnIn():
            return Label("Turn in", _landing(state, turn_in=True), "main")
        case Forking():
            return Label("Stay outside", _landing(state, turn_in=False))
        case Returning(failed) if isinstance(action, do.ReturnTo):
            return _square(action.square, failed)
        case Plotting():
            blank = Blank("text", f"A dare for {player.name}", "text")
            return Label("Propose it", tone="main", group="main", blanks=(blank,))
    raise AssertionError(action)


def _verdict(state: State, seat: int, action: Action, card: Card) -> Label:
    player = state.players[state.mover]
    if type(action) is do.Vote:
        if action.done:
            return Label("Done", f"{player.name} wins {_PRIZES[card.kind]}", "good")
        finale = card.kind == "winner_dare"
        return Label(
            "Not done", f"{player.name} loses {_forfeit(player, card.kind)}" if finale else "no chips", "bad"
        )
    if type(action) is do.JudgeAnswer:
        if action.right:
            return Label("Right", f"{player.name} wins {_PRIZES[card.kind]}", "good")
        return Label("Wrong", "on to the dare", "bad")
    return Label(f"{state.players[seat].name} reads instead", group="away")


def _choice(player: Player, action: Action, card: Card) -> Label:
    if type(action) is do.Attempt:
        risk = f", or lose {_forfeit(player, card.kind)}" if card.kind == "winner_dare" else ""
        return Label("I’ll do it", f"win {_PRIZES[card.kind]}{risk}", "main")
    if type(action) is do.UsePass:
        return Label("Pass", f"use a card, {player.passes} left")
    return Label(
        "Pay it off" if card.kind == "double_dare" else "Refuse", f"lose {_forfeit(player, card.kind)}"
    )


def _square(square: int, corners_only: bool) -> Label:
    if corners_only:
        return Label(_CORNER_NAMES[square], f"square {square}")
    if square in _ENTRANCE_NAMES:
        return Label(f"{_ENTRANCE_NAMES[square]} entrance", f"square {square}", "main")
    return Label(f"Square {square}", group="many")


def _forfeit(player: Player, kind: Kind) -> str:
    chips = min(FORFEIT[kind], player.chips)
    return count(chips, "chip") if chips else "nothing"


def _landing(state: State, *, turn_in: bool) -> str:
    square = board.walk(state.player.square, state.roll or 0, turn_in=turn_in)[-1]
    return f"land on {_SQUARE_NAMES[board.SQUARES[square].kind]}"


def cover(state: State, seat: int) -> Label:
    if isinstance(state.phase, Asking):
        return Label("Reveal the answer", f"once {state.player.name} has had a guess", "main")
    return Label("Show the proposed dare", f"{state.player.name} must look away", "main")
