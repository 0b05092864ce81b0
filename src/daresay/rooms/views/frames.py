"""What each device is told about a room. Every frame is built afresh, so no secret can linger in one."""

from collections.abc import Sequence
from functools import cache

import msgspec
from msgspec import Raw, Struct

from daresay.core.language import Language
from daresay.core.message import Message, say, say_count, words
from daresay.rooms.permissions import Presence, keeps_door
from daresay.rooms.state import RoomState
from daresay.rooms.views.encoding import encode
from daresay.rooms.views.menu import RoomMenu, RoomMenus
from daresay.rooms.views.moves import DeviceMoves, Moves
from daresay.rooms.views.offers import Offer, button

_encode = msgspec.json.Encoder().encode
_NOTHING = Raw(b"[]")


class FrameView(Struct, gc=False):
    game: Raw | None  # None in the lobby
    secret: Raw | None
    prompt: str
    awaited: Sequence[int]
    history: Sequence[str]


class Frame(Struct, tag_field="type", tag="state", gc=False, omit_defaults=True):
    rev: int
    over: bool
    view: FrameView
    actions: list[Raw]
    tools: list[Raw]
    room: Raw | None  # None at the door
    since: int
    events: Raw
    news: Sequence[str]
    own: bool  # whether this device's tap made the change
    lock: str = ""  # at the door: what would open it with nobody inside


class Frames:
    """The frames of one rev. What is public is worked out once, and put into words once for each language."""

    def __init__(self, room: RoomState, rev: int, *, moved: bool = False, by: int | None = None) -> None:
        self.over = room.over
        self._room, self._rev, self._by = room, rev, by
        self._moves = Moves(room) if room.match else None
        self._view = room.rules.view(room.match.now.state) if room.match else None
        self._views: dict[Language, Raw] = {}
        self._awaited = room.record.seats_of(tuple(self._moves.awaited)) if self._moves else ()
        self._events = Raw(_encode(room.match.events)) if room.match and moved else _NOTHING
        self._news = room.match.news if room.match and moved else ()

    def find(self, device: int, menu: RoomMenu, id: str) -> Offer | None:
        return next(
            (offer for offer in self._moves_of(device, menu).offers + menu.offers if offer.id == id), None
        )

    def encode(self, device: int, menus: RoomMenus, language: Language) -> bytes:
        room, menu = self._room, menus.of(device)
        if menu is None:
            return _at_the_door(_lock(room, device), language)
        moves, you = self._moves_of(device, menu), menu.you
        if room.match:
            view = FrameView(
                game=self._public(language),
                secret=None if moves.secret is None else encode(moves.secret, language),
                prompt=words(room.rules.prompt(room.match.now.state, moves.acting, you), language),
                awaited=self._awaited,
                history=[words(line.to(you), language) for line in room.match.now.lines],
            )
        else:
            view = FrameView(None, None, words(_lobby_prompt(room, menu.presence, device), language), (), ())
        frame = Frame(
            rev=self._rev,
            over=self.over,
            view=view,
            actions=[button(o.id, o.label, language) for o in menu.offers + moves.offers if not o.aside],
            tools=[button(o.id, o.label, language) for o in moves.offers if o.aside],
            room=menu.encoded(language),
            since=room.decision.since,
            events=self._events,
            news=[words(line.to(you), language) for line in self._news],
            own=device == self._by,
        )
        return _encode(frame)

    def _moves_of(self, device: int, menu: RoomMenu) -> DeviceMoves:
        return self._moves.of(device, menu) if self._moves else DeviceMoves([], None, None)

    def _public(self, language: Language) -> Raw:
        if language not in self._views:
            self._views[language] = encode(self._view, language)
        return self._views[language]


def _lock(room: RoomState, device: int) -> str:
    knock = room.record.knock_of(device)
    if not (room.rules.policy.locks and knock and knock.returning) or knock.knows_pin:
        return ""
    return "pin" if room.record.pin else "names"


@cache
def _at_the_door(lock: str, language: Language) -> bytes:
    view = FrameView(None, None, words(say("Waiting to be let in."), language), (), ())
    return _encode(Frame(0, False, view, [], [], None, 0, _NOTHING, (), own=False, lock=lock))


def _lobby_prompt(room: RoomState, presence: Presence, device: int) -> Message:
    record = room.record
    missing = room.rules.seats[0] - len(record.seats)
    if missing > 0:
        return say_count("Waiting for {count} more player.", "Waiting for {count} more players.", missing)
    if len(record.people_on(device)) == 1 and keeps_door(room, presence, device):
        return say("When everyone is in, you start the game.")
    keepers = [p for p in record.people if p.device is not None and keeps_door(room, presence, p.device)]
    return say("When everyone is in, {name} starts the game.", name=(keepers or record.people)[0].name)
