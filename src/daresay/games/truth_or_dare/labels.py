"""The buttons of Truth or Dare."""

from functools import lru_cache

from daresay.core import hosting
from daresay.core.actions import Action
from daresay.core.labels import Group, Label
from daresay.core.message import Message, say, say_count
from daresay.core.people import HOST, Actor
from daresay.games.truth_or_dare import actions as do
from daresay.games.truth_or_dare.state import POINTS, Performing, Polling, State
from daresay.games.truth_or_dare.view import choice_name

_WORTH = {kind: say_count("{count} point", "{count} points", points) for kind, points in POINTS.items()}
_FIXED: dict[Action, Label] = {
    do.Choose("truth"): Label(say("Truth"), _WORTH["truth"], "main"),
    do.Choose("dare"): Label(say("Dare"), _WORTH["dare"], "main"),
    do.Skip(): Label(say("Skip"), say("free")),
    do.StartClock(): Label(say("Start the clock"), group=Group.MINOR),
    do.ShowTotals(): Label(say("Show the totals now"), group=Group.MINOR),
    do.Next(): Label(say("Spin again"), tone="main"),
    do.ThrowOut(): Label(say("Throw out this card"), say("free"), group=Group.MINOR),
    hosting.CallLastRound(): Label(
        say("Call the last round"), warning=say("End once everyone has had this turn?")
    ),
    hosting.CallOff(): Label(
        say("End the game"), warning=say("End this game now, with the scores as they are?")
    ),
}


def label(state: State, seat: Actor, action: Action, you: int | None) -> Label:
    match action, state.phase:
        case do.Answer(choice), Polling(card):
            return _answer(choice_name(state, card, choice), one_of_many=card.kind == "most_likely")
        case do.Done(), Performing(kind):
            return Label(say("Done"), _WORTH[kind], "good")
        case do.GoOn(), _:
            name = state.name(state.mover)
            text = say("Go on without you") if you == state.mover else say("Go on without {name}", name=name)
            return Label(text, group=Group.AWAY, about=name)
        case do.SitOut(), _ if seat is not HOST:
            return Label(
                say("Sit out for a while") if you == seat else say("{name} sits out", name=state.name(seat))
            )
        case do.ComeBack(), _ if seat is not HOST:
            if you == seat:
                return Label(say("I’m back"), tone="main", group=Group.MAIN)
            return Label(say("{name} is back", name=state.name(seat)), group=Group.MINOR)
    return _FIXED[action]


@lru_cache(maxsize=1024)
def _answer(name: Message, *, one_of_many: bool) -> Label:
    return Label(name, group=Group.MANY) if one_of_many else Label(name, tone="main")


def cover(state: State, seat: int) -> Label:
    return Label(
        say("Show {name} the secret", name=state.name(seat)), say("everyone else looks away"), "main"
    )
