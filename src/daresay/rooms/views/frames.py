"""What each device is told about a room. Every frame is built afresh, so no secret can linger in one."""

from collections.abc import Collection, Sequence

import msgspec
from msgspec import Raw, Struct

from daresay.core.language import Language
from daresay.core.message import Message, say, say_count, words
from daresay.core.rules import Timeout
from daresay.rooms import door, standings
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
    new_table: bool = False  # it has not played this game before, and has had no move yet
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

    def __init__(self, room: RoomState, rev: int, by: Collection[int] = ()) -> None:
        match = room.match
        self.over = room.over
        self._room, self._rev, self._by = room, rev, by
        self._moves = Moves(room) if match else None
        self._awaited = room.record.seats_of(self._moves.awaited) if self._moves else ()
        self._events = Raw(_encode(match.events)) if match else _NOTHING
        self._news = match.news if match else ()
        self._performance = room.performance
        self._in_words: dict[Language, _InWords] = {}

    def timeout(self, menus: RoomMenus) -> Timeout | None:
        match, party = self._room.match, self._room.rules.party
        return party.timeout(match.state, menus.here) if match and party and menus.here else None

    def may_cheer(self, menu: RoomMenu) -> bool:
        if self._performance is None or menu.kind == "tv":
            return False
        return menu.people not in ((), (self._performance.person,))

    def find(self, device: int, menu: RoomMenu, id: str) -> Offer | None:
        """The offer with this id, if a device has one now."""
        for offer in self._moves.of(device, menu).offers if self._moves else ():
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
            offers = menu.actions + moves.offers
        else:
            view = FrameView(None, None, words(_lobby_prompt(room, menu), language), (), ())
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
        if self._room.record.night_over:
            prompt = _champions(self._room, you)
        else:
            prompt = rules.wording.prompt(now.state, moves.acting, you)
        view = FrameView(public.game, secret, words(prompt, language), self._awaited, history)
        if self.over:
            view.most_cheered = self._room.decision.most_cheered
        elif not now.step:
            view.new_table = rules.name not in self._room.record.played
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


def _lobby_prompt(room: RoomState, menu: RoomMenu) -> Message:
    record, host = room.record, menu.presence.host
    missing = room.rules.seats[0] - record.seat_count
    if missing > 0:
        return say_count("Waiting for {count} more player.", "Waiting for {count} more players.", missing)
    if menu.keeps_door and menu.kind != "tv":
        return say("When everyone is in, you start the game.")
    starter = next((p for p in record.present.values() if p.device == host), record.at(0)[0])
    return say("When everyone is in, {name} starts the game.", name=starter.name)


def _champions(room: RoomState, you: int | None) -> Message:
    names = standings.champions(standings.with_result(room.record.people, room.outcome))
    if not names:
        return say("Thanks for playing!")
    if you is not None and room.name(you) in names:
        return say("You share the night!") if names[1:] else say("You are the champion of the night!")
    if names[3:]:
        return say("{number} champions share the night!", number=len(names))
    return say_count(
        "{names} is the champion of the night!", "{names} share the night!", len(names), names=names
    )
