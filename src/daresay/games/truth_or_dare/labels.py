"""The buttons of Truth or Dare."""

from functools import lru_cache

from msgspec.structs import replace

from daresay.core.actions import Action
from daresay.core.group_game import CallLastRound, CallOff
from daresay.core.labels import Blank, Group, Label
from daresay.core.message import Message, say, say_count, verbatim
from daresay.core.people import HOST, Actor
from daresay.games.truth_or_dare import actions as do
from daresay.games.truth_or_dare.state import POINTS, Guessing, Performing, Picking, Polling, State, Turn
from daresay.games.truth_or_dare.view import choice_name, guess_name
from daresay.games.truth_or_dare.who_said_it import LONGEST_ANSWER

_WORDS = (
    Blank(
        "text",
        say("Your answer, in up to {most} characters", most=LONGEST_ANSWER),
        "text",
        longest=LONGEST_ANSWER,
    ),
)
_CHANGE: dict[type[Action], Message] = {
    do.ChangeAnswer: say("Change your answer"),
    do.ChangeGuess: say("Change your guess"),
    do.ChangePick: say("Change your pick"),
}
_WORTH = {kind: say_count("{count} point", "{count} points", points) for kind, points in POINTS.items()}
_FIXED: dict[Action, Label] = {
    do.Choose("truth"): Label(say("Truth"), _WORTH["truth"], "main"),
    do.Choose("dare"): Label(say("Dare"), _WORTH["dare"], "main"),
    do.Skip(): Label(say("Skip"), say("free")),
    do.StartClock(): Label(say("Start the clock"), tone="main", group=Group.MAIN),
    do.Write(): Label(say("Send"), tone="main", blanks=_WORDS),
    do.Rewrite(): Label(say("Change your answer"), group=Group.MINOR, blanks=_WORDS),
    do.Pass(): Label(say("I pass")),
    do.ShowAnswers(): Label(say("Show these answers"), tone="main"),
    do.ShowTotals(): Label(say("Go on without the rest"), group=Group.IDLE),
    do.ThrowOut(): Label(say("Throw out this card"), say("free"), group=Group.MINOR),
    CallLastRound(): Label(say("Call the last round"), warning=say("End once everyone has had this turn?")),
    CallOff(): Label(
        say("End the game"), warning=say("End this game now? It will give no points for the night.")
    ),
}


def label(state: State, actor: Actor, action: Action, you: int | None) -> Label:
    match action, state.phase:
        case do.Answer(choice), Polling(card=card):
            return _choice(type(action), choice_name(state, card, choice), many=card.kind == "most_likely")
        case do.Guess(choice), Polling(card=card):
            words = guess_name(state, card, choice)
            guess = _choice(type(action), words, many=card.kind != "would_you_rather")
            # Its two sides have the same words on them as the answers that they replace.
            return replace(guess, stake=say("your guess")) if guess.tone == "main" else guess
        case do.Guess(seat), _:
            return _choice(type(action), verbatim(state.name(state.at(seat))), many=True)
        case do.Pick(place) | do.Point(place), Picking(turns=turns):
            return _choice(type(action), _turn_name(state, turns, place), many=True)
        case do.DropUnseen(place), Guessing(sayings=sayings):
            return Label(say("Drop"), verbatim(sayings[place].words), group=Group.MAIN)
        case do.DropAnswer(), _:
            return Label(say("Drop this answer"), group=Group.MINOR)
        case do.Duel(tried), _ if actor is not HOST:
            return _duel(None if you == actor else state.name(actor), tried=tried)
        case do.Next(), _:
            return Label(
                say("Next round") if state.options.table_rounds == "only" else say("Spin again"), tone="main"
            )
        case do.Done(), Performing(kind):
            return Label(say("Done"), _WORTH[kind], "good")
        case do.GoOn(), _ if state.mover is not None:
            name = state.name(state.mover)
            own = you == state.mover
            text = say("Skip my turn and sit out") if own else say("Go on without {name}", name=name)
            return Label(text, group=Group.AWAY, about=name)
        case do.SitOut(), _ if actor is not HOST:
            if you == actor:
                return Label(say("Sit out for a while"))
            name = state.name(actor)
            return Label(say("{name} sits out", name=name), group=Group.PERSON, about=name)
        case do.ComeBack(), _ if actor is not HOST:
            if you == actor:
                return Label(say("I’m back"), tone="main", group=Group.MAIN)
            return Label(say("{name} is back", name=state.name(actor)), group=Group.MINOR)
    return _FIXED[action]


@lru_cache(maxsize=1024)
def _choice(action: type[Action], name: Message, *, many: bool) -> Label:
    if action in _CHANGE:
        return Label(name, group=Group.FOLDED, title=_CHANGE[action])
    return Label(name, group=Group.MANY) if many else Label(name, tone="main")


def _turn_name(state: State, turns: tuple[Turn, ...], place: int) -> Message:
    """At a big table, someone's last turn of a lap and their first of the next can be in one pick."""
    person = turns[place].person
    if any(earlier.person == person for earlier in turns[:place]):
        return say("{name}, second turn", name=state.name(person))
    return verbatim(state.name(person))


def _duel(name: str | None, *, tried: bool) -> Label:
    if tried:
        return Label(say("{name} had a go", name=name) if name else say("I had a go"), tone="good")
    return Label(say("{name} passes", name=name) if name else say("I pass"))
