"""What every handler needs: the rooms, the pages and the limits' counters."""

import asyncio
from collections.abc import Awaitable, Callable

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.decks import ImportOptions, Reading
from daresay.rooms.credentials import digest
from daresay.rooms.registry import RoomRegistry
from daresay.rooms.room import Room
from daresay.rooms.sharing import Purpose
from daresay.web.templating import Templates
from daresay.web.throttle import Throttle

CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "font-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


class Site:
    """`root` is the path that every link starts with, and `version` is that of the scripts and styles."""

    elsewhere = False  # whether it is the one for guests from the internet

    def __init__(
        self,
        registry: RoomRegistry,
        root: str,
        version: str,
        read_deck: Callable[[bytes, str, ImportOptions], Awaitable[Reading]],
        *,
        pocket: bool = False,
    ) -> None:
        limits = registry.limits
        self.rooms = registry
        self.root = root
        self.version = version
        self.read_deck = read_deck
        self.pocket = pocket
        most = limits.messages_per_10_seconds
        self.messages = Throttle(
            most, 10, say("This device sent more than {most} messages in 10 seconds.", most=most)
        )
        most = limits.refusals_per_10_seconds
        self.refusals = Throttle(
            most, 10, say("This device had more than {most} messages refused in 10 seconds.", most=most)
        )
        most = limits.wrong_codes_per_10_minutes
        self.wrong_codes = Throttle(
            most, 600, say("There have been {most} wrong room codes from here. Wait ten minutes.", most=most)
        )
        most = limits.rooms_per_hour
        self.new_rooms = Throttle(
            most, 3600, say("{most} rooms have been made from here in an hour. Try again later.", most=most)
        )
        most = limits.deck_requests_per_minute
        self.deck_requests = Throttle(
            most, 60, say("That is more than {most} deck changes in a minute. Wait a moment.", most=most)
        )
        most = limits.estimates_per_minute
        self.estimates = Throttle(
            most, 60, say("That is more than {most} estimates in a minute. Wait a moment.", most=most)
        )
        self.simulating = asyncio.Lock()
        most = limits.cards_sent_in_per_hour
        self.sent_in_cards = Throttle(
            most,
            3600,
            say("{most} cards have been sent in from here in an hour. Try again later.", most=most),
        )
        self.templates = Templates(
            root=root,
            static=f"{root}/static/{version}",
            games=registry.games,
            pocket=pocket,
            elsewhere=self.elsewhere,
        )

    async def open(self, code: str, purpose: Purpose = "join") -> Room:
        return await self.rooms.open(code)

    def device(self, browser: str, room: Room, token: str) -> int:
        """The device with this token or, given none, the one that this browser is."""
        record = room.state.record
        device = (
            record.device_with(digest(token)) if token else self.rooms.memberships.device(browser, record)
        )
        # A token is good only on the side that gave it out.
        if device is None or record.is_elsewhere(device) != self.elsewhere:
            raise Refused("no_seat", say("This device is not in this room. Join it again."))
        return device
