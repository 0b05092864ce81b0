"""What each device is told about a room: the whole state, or only what has changed. See docs/api.md."""

from collections.abc import Collection, Sequence

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType

from daresay.core.language import Language
from daresay.core.message import Message, say, say_count, words
from daresay.core.rules import Timeout
from daresay.rooms import door, standings
from daresay.rooms.permissions import Presence, answerers
from daresay.rooms.record import Ovation
from daresay.rooms.state import RoomState
from daresay.rooms.views.aloud import aloud
from daresay.rooms.views.encoding import encode
from daresay.rooms.views.menu import RoomMenu, RoomMenus
from daresay.rooms.views.moves import DeviceMoves, Moves
from daresay.rooms.views.offers import Offer

_encode = msgspec.json.Encoder().encode
_NOTHING = Raw(b"[]")
_NO_MOVES = DeviceMoves([], None, None)


class FrameView(Struct, gc=False, omit_defaults=True):
    game: Raw | UnsetType | None  # None in the lobby
    secret: Raw | None  # never left out, so that none can linger
    prompt: str
    awaited: Sequence[int]
    history: Sequence[str] | UnsetType
    aloud: str = ""  # for the device that speaks, while someone who does not read is awaited
    may_cheer: bool = False
    new_table: bool = False  # it has not played this game before, and has had no move yet
    most_cheered: Ovation | None = None  # once the game is over
    awards: Raw | None = None  # of the whole night, once that is over


class Frame(Struct, tag_field="type", tag="state", gc=False, omit_defaults=True):
    rev: int
    over: bool
    view: FrameView
    actions: list[Raw]
    tools: list[Raw] | UnsetType
    room: Raw | UnsetType | None  # None at the door
    since: int
    events: Raw
    news: Sequence[str]
    own: bool  # whether this device's tap made the change
    lock: str = ""  # at the door: what would open it with nobody inside


class Held(Struct, gc=False):
    """What a screen that takes changes has been sent, of the parts that can be left out."""

    menu: RoomMenu | None = None  # None until it has had a whole state
    room: int | None = None  # its hash: the text itself would be a sixth of an idle table's memory
    game: Raw | None = None
    tools: list[Raw] | None = None


class Frames:
    """The frames of one rev. What is public is worked out once, and put into words once for each language."""

    def __init__(self, room: RoomState, rev: int, by: Collection[int] = ()) -> None:
        match = room.match
        self.over = room.over or room.record.night_over
        self._room, self._rev, self._by = room, rev, by
        self._moves = Moves(room) if match else None
        self._awaited = room.record.seats_of(self._moves.awaited) if self._moves else ()
        self._events = Raw(_encode(match.events)) if match else _NOTHING
        self._news = match.news if match else ()
        self._performance = room.performance
        self._most_cheered = (
            room.most_cheered_tonight if room.record.night_over else room.decision.most_cheered
        )
        is_unplayed = match is not None and not match.now.step and not self.over
        self._is_new_table = is_unplayed and room.choice not in room.record.played
        self._games: dict[Language, Raw] = {}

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

    def encode(self, device: int, menus: RoomMenus, language: Language, held: Held | None = None) -> bytes:
        """Without what is `held`, which is brought up to date."""
        room, menu = self._room, menus.of(device)
        if menu is None:
            return _at_the_door(room, menus.presence, device, language)
        moves = self._moves.of(device, menu) if self._moves else _NO_MOVES
        actions: list[Raw] = []
        tools: list[Raw] = []
        for offer in menu.actions + moves.offers:
            (tools if offer.aside else actions).append(offer.button(language))
        game, you = self._game(language), menu.you
        spoken = aloud(room, self._moves.awaited) if menu.speaks and self._moves else None
        had = held if held and held.menu else None
        # A menu outlasts neither a game nor who is "you", so under one the history grows by the news.
        is_same_menu = had is not None and had.menu is menu
        view = FrameView(
            game=UNSET if had and had.game == game else game,
            secret=None if moves.secret is None else encode(moves.secret, language),
            prompt=words(self._prompt(menu, moves.acting), language),
            awaited=self._awaited,
            history=UNSET if is_same_menu else self._history(you, language),
            aloud=words(spoken, language) if spoken else "",
            may_cheer=self.may_cheer(menu),
            new_table=self._is_new_table,
            most_cheered=self._most_cheered if self.over else None,
            awards=encode(room.awards_tonight, language) if room.record.night_over else None,
        )
        frame = Frame(
            rev=self._rev,
            over=self.over,
            view=view,
            actions=actions,
            tools=UNSET if had and had.tools == tools else tools,
            room=UNSET if is_same_menu else self._room_view(menu, language, held),
            since=room.decision.since,
            events=self._events,
            news=[words(line.to(you), language) for line in self._news],
            own=device in self._by,
        )
        if held:
            held.menu, held.game, held.tools = menu, game, tools
        return _encode(frame)

    def _room_view(self, menu: RoomMenu, language: Language, held: Held | None) -> Raw | UnsetType:
        if held is None:
            return menu.encoded(self._room, language)
        view = menu.encode(self._room, language)
        before, held.room = held.room, hash(bytes(view))
        return UNSET if held.room == before else view

    def _game(self, language: Language) -> Raw | None:
        match = self._room.match
        if match and language not in self._games:
            self._games[language] = encode(match.rules.view(match.now.state), language)
        return self._games.get(language)

    def _history(self, you: int | None, language: Language) -> list[str]:
        match = self._room.match
        return [words(line.to(you), language) for line in match.now.lines] if match else []

    def _prompt(self, menu: RoomMenu, acting: int | None) -> Message:
        room = self._room
        if room.record.night_over:
            return _champions(room, menu.you)
        if room.match is None:
            return _lobby_prompt(room, menu)
        return room.rules.wording.prompt(room.match.now.state, acting, menu.you)


def _at_the_door(room: RoomState, presence: Presence, device: int, language: Language) -> bytes:
    knock = room.record.knock_of(device)
    prompt, lock = say("You have knocked. Waiting for someone inside to let you in…"), ""
    if knock and door.needs_nobody(room, knock):
        if presence.online.isdisjoint(answerers(room.record)):
            prompt = say(
                "You have knocked. If nobody is inside to let you in, the room opens by itself shortly."
            )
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
    if record.is_elsewhere(starter.device):
        return say("When everyone is in, the host starts the game.")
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
