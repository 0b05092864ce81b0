"""The buttons of Dare!. Each says what is at stake."""

from functools import cache, lru_cache

from daresay.core.actions import Action
from daresay.core.cards import Kind
from daresay.core.group_game import CallLastRound, CallOff, show_the_secret
from daresay.core.labels import Blank, Group, Label
from daresay.core.message import Message, say, say_count
from daresay.core.people import HOST, Actor
from daresay.games.dare import actions as do
from daresay.games.dare import board
from daresay.games.dare.state import Asking, Checking, Daring, Forking, Judging, Returning, State
from daresay.games.dare.turn import FORFEIT, LONGEST_HOME_MADE, PRIZE

_LANDINGS = {
    "dare": say("land on a Dare square"),
    "activity": say("land on an Activity"),
    "double_dare": say("land on a Double Dare"),
    "corner": say("land on a corner"),
    "winner": say("land on the Game Winner"),
}
_SQUARE_NAMES = dict(
    zip(
        board.CORNERS + board.ENTRANCES,
        (
            *(say("Start"), say("Top right"), say("Bottom right"), say("Bottom left")),
            *(say("Top entrance"), say("Right entrance"), say("Bottom entrance"), say("Left entrance")),
        ),
        strict=True,
    )
)
_KEEP_IT_UP = say_count(
    "keep it up, or lose {count} chip", "keep it up, or lose {count} chips", FORFEIT["activity"]
)
_CALLS = {
    True: Label(say("They’ll get it"), tone="good", group=Group.MAIN),
    False: Label(say("No chance"), tone="bad", group=Group.MAIN),
}
_CHANGE_THE_CALL = Label(say("Change your call"), group=Group.MINOR)
_FIXED: dict[Action, Label] = {
    do.Roll(): Label(say("Roll the die"), tone="main"),
    do.ShowAnswer(): Label(say("Reveal the answer"), say("once you have had a guess"), "main"),
    do.JudgeAnswer(right=False): Label(say("Wrong"), say("on to the dare"), "bad"),
    do.JudgeActivity(kept=True): Label(say("Kept it up"), say("no chips lost"), "good"),
    do.TakeOn(): Label(say("Got it"), _KEEP_IT_UP, "main"),
    do.Agree(): Label(say("Agree"), say("everyone must"), "good"),
    do.Disagree(): Label(say("Disagree"), say("think of another"), "bad"),
    do.UsePrinted(): Label(say("Use the printed dare")),
    do.ThrowOut(): Label(say("Throw out this card"), say("free"), group=Group.MINOR),
    do.ChangeVote(done=True): Label(say("Change the vote to Done"), group=Group.MINOR),
    do.ChangeVote(done=False): Label(say("Change the vote to Not done"), group=Group.MINOR),
    do.CountVotes(): Label(say("Count the votes now"), group=Group.MINOR),
    CallLastRound(): Label(
        say("Call the last round"),
        warning=say("End once everyone has had as many turns? The most chips then win."),
    ),
    CallOff(): Label(say("End the game"), warning=say("End this game now, with no winner?")),
}


def label(state: State, actor: Actor, action: Action, you: int | None) -> Label:
    if fixed := _FIXED.get(action):
        return fixed
    if type(action) is do.PassOver:
        return _pass_over(state.name(action.person), you == action.person)
    assert actor is not HOST
    player, phase, name = state.player, state.phase, state.name(state.performer)
    if type(action) is do.TakeOverReading or type(action) is do.StepUp:
        return _instead(action, state.name(actor), actor == you)
    match phase:
        case Asking(_, _, calls) if type(action) is do.Call:
            return _CHANGE_THE_CALL if actor in calls else _CALLS[action.right]
        case Asking() if you == state.performer:
            return Label(say("Right"), tone="good")
        case Asking(card) | Judging(_, card):
            return _verdict(action, card.kind, name, min(player.chips, FORFEIT.get(card.kind, 0)))
        case Checking():
            return _verdict(action, "activity", name, min(player.chips, FORFEIT["activity"]))
        case Daring(card):
            return _choice(action, card.kind, min(player.chips, FORFEIT[card.kind]), player.passes)
        case Forking() if action == do.TurnIn():
            return Label(say("Go for the centre"), _landing(state, turn_in=True), "main")
        case Forking():
            return Label(say("Stay outside"), _landing(state, turn_in=False))
        case Returning(failed) if isinstance(action, do.ReturnTo):
            return _square(action.square, failed)
    blank = Blank("text", say("A dare for {name}", name=name), "text", longest=LONGEST_HOME_MADE)
    return Label(say("Propose it"), tone="main", group=Group.MAIN, blanks=(blank,))


@lru_cache(maxsize=1024)
def _pass_over(name: str, yours: bool) -> Label:
    text = say("Pass over yourself") if yours else say("Pass over {name}", name=name)
    return Label(text, group=Group.AWAY, about=name)


@lru_cache(maxsize=1024)
def _instead(action: Action, name: str, yours: bool) -> Label:
    if type(action) is do.StepUp:
        text = say("Take this turn yourself") if yours else say("{name} takes this turn", name=name)
    else:
        text = say("You read instead") if yours else say("{name} reads instead", name=name)
    return Label(text, group=Group.AWAY)


@lru_cache(maxsize=4096)
def _verdict(action: Action, kind: Kind, name: str, forfeit: int) -> Label:
    match action:
        case do.JudgeAnswer():
            return Label(say("Right"), _wins(name, kind), "good")
        case do.Vote(done=True):
            return Label(say("Done"), _wins(name, kind), "good")
        case do.Vote():
            return Label(
                say("Not done"), _loses(name, forfeit) if kind == "winner_dare" else say("no chips"), "bad"
            )
    return Label(say("Slipped"), _loses(name, forfeit), "bad")


@cache
def _choice(action: Action, kind: Kind, forfeit: int, passes: int) -> Label:
    if type(action) is do.UsePass:
        return Label(say("Pass"), say("use a card, {left} left", left=passes))
    if type(action) is do.Refuse:
        stake = (
            say_count("lose {count} chip", "lose {count} chips", forfeit) if forfeit else say("lose nothing")
        )
        return Label(say("Pay it off") if kind == "double_dare" else say("Refuse"), stake)
    if kind in PRIZE:
        stake = say_count("win {count} chip", "win {count} chips", PRIZE[kind])
    else:
        stake = say_count(
            "win the game, or lose {count} chip", "win the game, or lose {count} chips", forfeit
        )
    return Label(say("I’ll do it"), stake, "main")


@cache
def _square(square: int, corners_only: bool) -> Label:
    number = say("square {number}", number=square)
    if corners_only:
        return Label(_SQUARE_NAMES[square], number)
    if square in board.ENTRANCES:
        return Label(_SQUARE_NAMES[square], number, "main")
    return Label(say("Square {number}", number=square), group=Group.MANY)


def _wins(name: str, kind: Kind) -> Message:
    if kind not in PRIZE:
        return say("{name} wins the game", name=name)
    return say_count("{name} wins {count} chip", "{name} wins {count} chips", PRIZE[kind], name=name)


def _loses(name: str, chips: int) -> Message:
    if chips:
        return say_count("{name} loses {count} chip", "{name} loses {count} chips", chips, name=name)
    return say("{name} loses nothing", name=name)


def _landing(state: State, *, turn_in: bool) -> Message:
    square = board.walk(state.player.square, state.roll or 0, turn_in=turn_in)[-1]
    return _LANDINGS[board.SQUARES[square].kind]


def cover(state: State, person: int) -> Label:
    name = state.name(state.performer)
    if isinstance(state.phase, Asking):
        return Label(say("Reveal the answer"), say("once {name} has had a guess", name=name), "main")
    if person == state.performer:
        return show_the_secret(name)
    return Label(say("Show the proposed dare"), say("{name} must look away", name=name), "main")
