"""What each device is told about a scene."""

from collections.abc import Collection, Sequence

import msgspec
from msgspec import Raw, Struct

from daresay.core.words import count
from daresay.rooms.offers import Button, Hand, Offer, Play, house_offers
from daresay.rooms.scene import Scene

_encode = msgspec.json.Encoder().encode


class SeatView(Struct):
    name: str
    colour: str
    pawn: str
    wins: int
    here: bool
    left: bool
    host: bool


class RoomView(Struct):
    code: str
    game: str
    private: bool
    options: object | None  # in the lobby of a game that is not private
    summary: list[str]
    seats: list[SeatView]
    mine: tuple[int, ...]
    speaker: bool  # whether this is the one device that makes the noise
    tools: list[Button]


class View(Struct, gc=False):
    game: Raw | None  # None in the lobby
    secret: object | None
    prompt: str
    awaited: Sequence[int]
    history: Sequence[str]


class State(Struct, tag_field="type", tag="state", gc=False):
    rev: int
    over: bool
    view: View
    actions: list[Button]
    tools: list[Button]
    room: Raw | None  # None at the door
    since: int
    events: Raw
    news: Sequence[str]


_NOTHING = Raw(b"[]")
AT_THE_DOOR = _encode(
    State(0, False, View(None, None, "Waiting to be let in.", (), ()), [], [], None, 0, _NOTHING, ())
)


class Standing(Struct):
    """A device's place in the room, which changes far less often than the game does."""

    seats: tuple[int, ...]
    offers: list[Offer]
    actions: list[Button]
    room: Raw


def standing(scene: Scene, device: int, online: Collection[int], *, host_missing: bool) -> Standing:
    table, rules = scene.table, scene.rules
    outcome = scene.match.outcome if scene.match else None
    winner = outcome.winner if outcome else None
    offers = house_offers(scene, device, host_missing=host_missing)
    room = RoomView(
        code=table.code,
        game=rules.name,
        private=rules.private,
        options=None if scene.match or rules.private else table.options,
        summary=rules.describe(table.options),
        seats=[
            SeatView(
                name=seat.name,
                colour=seat.colour,
                pawn=seat.pawn,
                wins=seat.wins + (number == winner),
                here=seat.device in online,
                left=seat.device is None,
                host=seat.device == table.host and not rules.private,
            )
            for number, seat in enumerate(table.seats)
        ],
        mine=table.seats_of(device),
        speaker=device == _speaker(scene, online),
        tools=[offer.button for offer in offers if offer.aside],
    )
    return Standing(
        room.mine, offers, [offer.button for offer in offers if not offer.aside], Raw(_encode(room))
    )


def _speaker(scene: Scene, online: Collection[int]) -> int | None:
    table = scene.table
    awake = [device.id for device in table.devices if device.id in online]
    return min(awake, key=lambda device: (bool(table.seats_of(device)), device != table.host), default=None)


class Frames:
    """The frames of one rev. What all devices share is worked out and encoded once."""

    def __init__(self, scene: Scene, rev: int, *, moved: bool) -> None:
        self._scene, self._rev, self._over = scene, rev, scene.over
        self._hands: dict[int, Hand] = {}
        match = scene.match
        self._play = Play(scene) if match else None
        self._game = Raw(_encode(scene.rules.view(match.state))) if match else None
        self._prompt = scene.rules.prompt(match.state, None) if match else _lobby_prompt(scene)
        self._events = Raw(_encode(match.events)) if match and moved else _NOTHING
        self._news = match.news if match and moved else ()

    def hand(self, device: int, standing: Standing) -> Hand:
        if device not in self._hands:
            self._hands[device] = (
                self._play.hand(device, standing.seats) if self._play else Hand([], None, None)
            )
        return self._hands[device]

    def encode(self, device: int, standing: Standing) -> bytes:
        scene, hand = self._scene, self.hand(device, standing)
        if scene.match and self._play:
            prompt = (
                self._prompt if hand.acting is None else scene.rules.prompt(scene.match.state, hand.acting)
            )
            view = View(self._game, hand.secret, prompt, self._play.awaited, scene.match.now.history)
        else:
            view = View(None, None, self._prompt, (), ())
        actions, tools = standing.actions.copy(), list[Button]()
        for offer in hand.offers:
            (tools if offer.aside else actions).append(offer.button)
        since = scene.decision.since
        return _encode(
            State(self._rev, self._over, view, actions, tools, standing.room, since, self._events, self._news)
        )


def _lobby_prompt(scene: Scene) -> str:
    missing = scene.rules.seats[0] - len(scene.table.seats)
    return f"Waiting for {count(missing, 'more player')}." if missing > 0 else "Ready when everyone is in."
