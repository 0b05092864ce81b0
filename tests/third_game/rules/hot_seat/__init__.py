"""Hot Seat: each player in turn does one dare or ducks it, and all who did theirs win."""

from typing import ClassVar

from msgspec.structs import replace

from daresay.core.actions import Action
from daresay.core.cards import GROUP_LEVELS, Card, CardSet
from daresay.core.history import Event, for_all
from daresay.core.labels import Label
from daresay.core.message import say
from daresay.core.packs import Selection
from daresay.core.policy import OPEN_ROOM
from daresay.core.rules import GameOptions, GameState, Outcome, Rules, Wording
from daresay.core.stand_ins import StandIns

CARDS = Selection(GROUP_LEVELS, frozenset())


class State(GameState, frozen=True):
    mover: int
    card: Card
    brave: tuple[int, ...]


class Answer(Action, frozen=True, tag="answer"):
    done: bool


class Answered(Event, frozen=True, tag="Answered"):
    seat: int


class Players(StandIns):
    unit = "turns"
    shares: ClassVar = {}

    def move(self, state):
        self.seconds += 60
        return [state.mover], Answer(self.chance(50))

    def length(self, state):
        return state.mover


def is_over(state):
    return state.mover == len(state.people)


def apply(state, person, action, luck):
    brave = (*state.brave, person) if action.done else state.brave
    return replace(state, mover=person + 1, card=luck.draw("dare", CARDS), brave=brave), [Answered(person)]


def prompt(state, acting, you):
    return say("That was Hot Seat.") if is_over(state) else say("{name} sits.", name=state.name(state.mover))


RULES = Rules(
    name="hot-seat",
    title=say("Hot Seat"),
    cards=CardSet(("dare",), GROUP_LEVELS),
    policy=OPEN_ROOM,
    seats=range(2, 5),
    state_type=State,
    default_options=GameOptions("en"),
    stand_ins=Players,
    checked=lambda options: options,
    selection=lambda options: CARDS,
    start=lambda people, options, luck: State(people, 0, luck.draw("dare", CARDS), ()),
    actions=lambda state, actor: (Answer(True), Answer(False)) if actor == state.mover else (),
    apply=apply,
    decision=lambda state: state.mover,
    outcome=lambda state: Outcome(state.brave, "all sat") if is_over(state) else None,
    view=lambda state: {"dare": state.card.text},
    secret=lambda state, person: None,
    wording=Wording(
        label=lambda state, actor, action, you: Label(say("Did it") if action.done else say("Duck")),
        prompt=prompt,
        cover=lambda state, person: Label(say("Look")),
        narrate=lambda state, event: for_all(say("{name} got up.", name=state.name(event.seat))),
        describe=lambda options: [],
    ),
)
