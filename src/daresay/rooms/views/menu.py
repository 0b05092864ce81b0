"""A device's place in the room. It changes less often than the game, so it is kept from move to move."""

from collections.abc import Mapping
from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from daresay.core.language import Language
from daresay.core.rules import AnyRules
from daresay.rooms import guests
from daresay.rooms.permissions import Presence, is_host, keeps_door
from daresay.rooms.sharing import Sharing, SharingView
from daresay.rooms.state import RoomState
from daresay.rooms.views.encoding import encode
from daresay.rooms.views.offers import Offer
from daresay.rooms.views.room_offers import room_offers
from daresay.rooms.views.room_view import RoomView, room_view


class _Shared:
    """What the menus of one room have in common."""

    def __init__(
        self, view: RoomView, games: Mapping[str, AnyRules], here: frozenset[int], sharing: SharingView | None
    ) -> None:
        self.games, self.here, self.sharing = games, here, sharing
        self._view = view
        self._in_words: dict[Language, RoomView] = {}

    def view(self, language: Language) -> RoomView:
        if language not in self._in_words:
            view = self._view
            standings = None if view.standings is None else encode(view.standings, language)
            self._in_words[language] = replace(view, seats=encode(view.seats, language), standings=standings)
        return self._in_words[language]


class RoomMenu:
    __slots__ = (
        *("_device", "_encoded", "_own", "_shared"),
        *("actions", "here", "is_host", "keeps_door", "kind", "people", "presence", "speaks", "you"),
    )

    def __init__(
        self, room: RoomState, presence: Presence, device: int, shared: _Shared, speaker: int | None
    ) -> None:
        self._device, self._shared = device, shared
        self.presence, self.here = presence, shared.here
        self.kind = room.record.kind_of(device)
        self.people = room.record.people_on(device)
        self.you = self.people[0] if self.kind == "phone" else None
        self.is_host = is_host(room, presence, device)
        self.keeps_door = keeps_door(room, presence, device)
        self.speaks = device == speaker or room.record.is_elsewhere(device)
        self.actions = [each for each in self.offers(room) if not each.aside]
        self._own: dict[str, Any] = {
            "mine": room.record.seats_of(self.people),
            "speaker": self.speaks,
            "you": None if self.you is None else room.name(self.you),
            "is_tv": self.kind == "tv",
        }
        if room.record.is_elsewhere(device):
            self._own |= {"code": "", "tv": False}
        elif shared.sharing and (self.is_host or self.kind == "tv"):
            self._own["sharing"] = shared.sharing
        if self.is_host or self.you is not None:
            writer = None if self.is_host else self._own["you"]
            self._own["card_waits"] = guests.why_one_waits(room.record, presence, writer)
        self._encoded: dict[Language, Raw] = {}

    def offers(self, room: RoomState) -> list[Offer]:
        """Made afresh: most are seldom tapped, and keeping them adds to every idle table's memory."""
        return room_offers(room, self.presence, self._device, self._shared.games)

    def encode(self, room: RoomState, language: Language) -> Raw:
        tools = [each.on_the_wire for each in self.offers(room) if each.aside]
        return encode(replace(self._shared.view(language), tools=tools, **self._own), language)

    def encoded(self, room: RoomState, language: Language) -> Raw:
        """Kept, for a program that is sent it at every move."""
        if language not in self._encoded:
            self._encoded[language] = self.encode(room, language)
        return self._encoded[language]


class RoomMenus:
    """Each device's menu, for as long as the same people are in the room and connected."""

    def __init__(
        self, room: RoomState, presence: Presence, games: Mapping[str, AnyRules], sharing: Sharing
    ) -> None:
        record = room.record
        online = [device.id for device in record.devices if device.id in presence.online]
        tvs = [device for device in online if record.kind_of(device) == "tv"]
        self.presence = presence
        elsewhere = [each.id for each in record.devices if each.elsewhere and each.id in presence.online]
        at_home = tvs or [device for device in online if device not in elsewhere]
        self.stages = at_home + elsewhere
        self.here = frozenset(n for n, person in enumerate(record.people) if person.device in presence.online)
        speaker = min(at_home, key=lambda device: device not in (record.host, presence.host), default=None)
        links = sharing.view(record, presence.online) if room.rules.party else None
        shared = _Shared(room_view(room, presence, tv=bool(tvs)), games, self.here, links)
        self._menus = {device: RoomMenu(room, presence, device, shared, speaker) for device in online}

    def of(self, device: int) -> RoomMenu | None:
        """None for a device at the door."""
        return self._menus.get(device)
