"""The buttons of Truth or Dare."""

from functools import lru_cache

from daresay.core.actions import Action
from daresay.core.group_game import CallLastRound, CallOff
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
    CallLastRound(): Label(say("Call the last round"), warning=say("End once everyone has had this turn?")),
    CallOff(): Label(say("End the game"), warning=say("End this game now, with the scores as they are?")),
}


def label(state: State, actor: Actor, action: Action, you: int | None) -> Label:
    match action, state.phase:
        case do.ChangeAnswer(choice), Polling(card):
            return Label(
                choice_name(state, card, choice), group=Group.FOLDED, title=say("Change your answer")
            )
        case do.Answer(choice), Polling(card):
            return _answer(choice_name(state, card, choice), one_of_many=card.kind == "most_likely")
        case do.Done(), Performing(kind):
            return Label(say("Done"), _WORTH[kind], "good")
        case do.GoOn(), _ if state.mover is not None:
            name = state.name(state.mover)
            text = say("Go on without you") if you == state.mover else say("Go on without {name}", name=name)
            return Label(text, group=Group.AWAY, about=name)
        case do.SitOut(), _ if actor is not HOST:
            return Label(
                say("Sit out for a while") if you == actor else say("{name} sits out", name=state.name(actor))
            )
        case do.ComeBack(), _ if actor is not HOST:
            if you == actor:
                return Label(say("I’m back"), tone="main", group=Group.MAIN)
            return Label(say("{name} is back", name=state.name(actor)), group=Group.MINOR)
    return _FIXED[action]


@lru_cache(maxsize=1024)
def _answer(name: Message, *, one_of_many: bool) -> Label:
    return Label(name, group=Group.MANY) if one_of_many else Label(name, tone="main")
