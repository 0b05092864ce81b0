"""What each device is told about a scene."""

from collections.abc import Sequence

import msgspec
from msgspec import Raw, Struct

from daresay.core.words import count
from daresay.rooms.hands import Hand, Hands
from daresay.rooms.offers import Offer
from daresay.rooms.scene import Scene
from daresay.rooms.standing import Standing

_encode = msgspec.json.Encoder().encode


class View(Struct, gc=False):
    game: Raw | None  # None in the lobby
    secret: object | None
    prompt: str
    awaited: Sequence[int]
    history: Raw


class State(Struct, tag_field="type", tag="state", gc=False):
    rev: int
    over: bool
    view: View
    actions: list[Raw]
    tools: list[Raw]
    room: Raw | None  # None at the door
    since: int
    events: Raw
    news: Sequence[str]
    own: bool = False  # whether this device's tap made this rev


_NONE = Raw(b"[]")
AT_THE_DOOR = _encode(
    State(0, False, View(None, None, "Waiting to be let in.", (), _NONE), [], [], None, 0, _NONE, ())
)


class Frames:
    """The frames of one rev. What all devices share is worked out and encoded once."""

    def __init__(self, scene: Scene, rev: int, *, moved: bool, by: int | None = None) -> None:
        rules, match = scene.rules, scene.match
        self.over = scene.over
        self._rules = rules
        self._by = by
        self._hands = Hands(scene) if match else None
        self._dealt: dict[int, Hand] = {}
        if match and self._hands:
            self._state = state = match.now.state
            self._prompt = rules.prompt(state, None)
            game, history = Raw(_encode(rules.view(state))), Raw(_encode(match.now.history))
            view = View(game, None, self._prompt, self._hands.awaited, history)
        else:
            self._prompt = _lobby_prompt(scene)
            view = View(None, None, self._prompt, (), _NONE)
        events, news = (Raw(_encode(match.events)), match.news) if match and moved else (_NONE, ())
        self._frame = State(rev, self.over, view, [], [], None, scene.decision.since, events, news)

    def find(self, device: int, standing: Standing, id: str) -> Offer | None:
        for offer in (self._dealt.get(device) or self._deal(device, standing)).offers + standing.offers:
            if offer.id == id:
                return offer
        return None

    def encode(self, device: int, standing: Standing) -> bytes:
        hand, frame = self._deal(device, standing), self._frame
        # Every field that differs between devices is set afresh here, the secret above all.
        frame.view.secret = hand.secret
        frame.view.prompt = (
            self._prompt if hand.acting is None else self._rules.prompt(self._state, hand.acting)
        )
        frame.room = standing.room
        frame.own = device == self._by
        frame.actions, frame.tools = standing.actions.copy(), []
        for offer in hand.offers:
            (frame.tools if offer.aside else frame.actions).append(offer.button)
        return _encode(frame)

    def _deal(self, device: int, standing: Standing) -> Hand:
        hand = self._dealt[device] = (
            self._hands.of(device, standing.seats) if self._hands else Hand([], None, None)
        )
        return hand


def _lobby_prompt(scene: Scene) -> str:
    missing = scene.rules.seats[0] - len(scene.table.seats)
    if missing > 0:
        return f"Waiting for {count(missing, 'more player')}."
    starter = next(
        seat for seat in scene.table.seats if seat.device is not None and scene.keeps_door(seat.device)
    )
    return f"When everyone is in, {starter.name} starts the game."
