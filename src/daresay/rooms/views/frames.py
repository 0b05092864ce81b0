"""What each device is told about a room. Every frame is built afresh, so no secret can linger in one."""

from collections.abc import Collection, Sequence

import msgspec
from msgspec import Raw, Struct

from daresay.core.language import Language
from daresay.core.message import Message, say, say_count, words
from daresay.rooms import door
from daresay.rooms.permissions import Presence, keeps_door
from daresay.rooms.state import Ovation, RoomState
from daresay.rooms.views.encoding import encode
from daresay.rooms.views.menu import RoomMenu, RoomMenus
from daresay.rooms.views.moves import DeviceMoves, Moves
from daresay.rooms.views.offers import Offer

_encode = msgspec.json.Encoder().encode
_NOTHING = Raw(b"[]")


class FrameView(Struct, gc=False, omit_defaults=True):
    game: Raw | None  # None in the lobby
    secret: Raw | None
    prompt: str
    awaited: Sequence[int]
    history: Sequence[str]
    may_cheer: bool = False
    new_table: bool = False  # its first game has had no move yet
    most_cheered: Ovation | None = None  # once the game is over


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


class _InWords(Struct, gc=False):
    """What every device that speaks one language is told alike."""

    game: Raw
    history: list[str]
    own_history: dict[int | None, list[str]]  # for the people whom it is about


class Frames:
    """The frames of one rev. What is public is worked out once, and put into words once for each language."""

    def __init__(self, room: RoomState, rev: int, *, moved: bool = False, by: Collection[int] = ()) -> None:
        match = room.match
        self.over = room.over
        self._room, self._rev, self._by = room, rev, by
        self._moves = Moves(room) if match else None
        self._awaited = room.record.seats_of(self._moves.awaited) if self._moves else ()
        self._events = Raw(_encode(match.events)) if match and moved else _NOTHING
        self._news = match.news if match and moved else ()
        self._performance = room.rules.performance(match.now.state) if match else None
        self._in_words: dict[Language, _InWords] = {}
        self._offered: dict[int, list[Offer]] = {}

    @property
    def awaited(self) -> Sequence[int]:
        """The people whom the game is waiting for."""
        return self._moves.awaited if self._moves else ()

    def may_cheer(self, menu: RoomMenu) -> bool:
        return self._performance is not None and menu.people not in ((), (self._performance.person,))

    def find(self, device: int, menu: RoomMenu, id: str) -> Offer | None:
        """The offer with this id, among those that a device was last sent."""
        for offer in self._offered.get(device, []):
            if offer.id == id:
                return offer
        return next((offer for offer in menu.offers(self._room) if offer.id == id), None)

    def encode(self, device: int, menus: RoomMenus, language: Language) -> bytes:
        room, menu = self._room, menus.of(device)
        if menu is None:
            return _at_the_door(room, device, language)
        actions: list[Raw] = []
        tools: list[Raw] = []
        if self._moves:
            moves = self._moves.of(device, menu)
            view = self._game(moves, menu.you, language)
            view.may_cheer = self.may_cheer(menu)
            self._offered[device] = moves.offers
            offers = menu.actions + moves.offers
        else:
            view = FrameView(None, None, words(_lobby_prompt(room, menu.presence, device), language), (), ())
            offers = menu.actions
        for offer in offers:
            (tools if offer.aside else actions).append(offer.button(language))
        news = [words(line.to(menu.you), language) for line in self._news]
        room_view, since, own = menu.encoded(room, language), room.decision.since, device in self._by
        return _encode(
            Frame(self._rev, self.over, view, actions, tools, room_view, since, self._events, news, own)
        )

    def _game(self, moves: DeviceMoves, you: int | None, language: Language) -> FrameView:
        assert self._room.match
        rules, now = self._room.rules, self._room.match.now
        if language not in self._in_words:
            told = [words(line.told, language) for line in now.lines]
            own: dict[int | None, list[str]] = {}
            for place, line in enumerate(now.lines):
                if line.to_them:
                    own.setdefault(line.person, told.copy())[place] = words(line.to_them, language)
            self._in_words[language] = _InWords(encode(rules.view(now.state), language), told, own)
        public = self._in_words[language]
        history = public.history if you is None else public.own_history.get(you, public.history)
        secret = None if moves.secret is None else encode(moves.secret, language)
        prompt = words(rules.prompt(now.state, moves.acting, you), language)
        view = FrameView(public.game, secret, prompt, self._awaited, history)
        if self.over:
            view.most_cheered = self._room.decision.most_cheered
        elif not now.step and (deal := self._room.record.deal):
            view.new_table = not deal.number
        return view


def _at_the_door(room: RoomState, device: int, language: Language) -> bytes:
    knock = room.record.knock_of(device)
    prompt, lock = say("You have knocked. Waiting for someone inside to let you in…"), ""
    if knock and door.needs_nobody(room, knock):
        prompt = say("You have knocked. If nobody is inside to let you in, the room opens by itself shortly.")
    elif knock and knock.returning and room.rules.policy.locks:
        lock = "pin" if room.record.pin else "names"
    view = FrameView(None, None, words(prompt, language), (), ())
    return _encode(Frame(0, False, view, [], [], None, 0, _NOTHING, (), own=False, lock=lock))


def _lobby_prompt(room: RoomState, presence: Presence, device: int) -> Message:
    record = room.record
    missing = room.rules.seats[0] - len(record.seats)
    if missing > 0:
        return say_count("Waiting for {count} more player.", "Waiting for {count} more players.", missing)
    if len(record.people_on(device)) == 1 and keeps_door(room, presence, device):
        return say("When everyone is in, you start the game.")
    keeper = next(
        (p for p in record.people if p.device is not None and keeps_door(room, presence, p.device)), None
    )
    return say("When everyone is in, {name} starts the game.", name=(keeper or record.people[0]).name)
