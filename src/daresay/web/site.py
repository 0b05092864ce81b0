"""What every handler needs: the rooms, the address, the limits' counters, and who is asking."""

import asyncio
from typing import Any, TypeVar

import msgspec
from aiohttp import web

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.rooms.credentials import digest
from daresay.rooms.registry import RoomRegistry
from daresay.rooms.room import Room
from daresay.web.address import Address, is_loopback
from daresay.web.assets import Assets
from daresay.web.language import language_of
from daresay.web.templating import Templates
from daresay.web.throttle import Throttle

T = TypeVar("T")


class Site:
    def __init__(self, registry: RoomRegistry, address: Address) -> None:
        limits = registry.limits
        self.rooms = registry
        self.address = address
        self.assets = Assets(registry.games)
        self.deck_readers = asyncio.Semaphore(2)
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
        self._templates = Templates(
            root=address.prefix, static=f"{address.prefix}/static/{self.assets.version}", games=registry.games
        )

    def page(self, request: web.Request, template: str, *, status: int = 200, **values: Any) -> web.Response:
        html = self._templates.render(template, language_of(request), values)
        response = web.Response(text=html, content_type="text/html", status=status)
        response.enable_compression()
        return response

    def visitor(self, request: web.Request) -> str:
        """The address that limits are counted for. Only a proxy on this machine is believed about it."""
        peer = request.remote or ""
        if self.address.public and is_loopback(peer):
            return request.headers.get("X-Forwarded-For", peer).rpartition(",")[2].strip()
        return peer

    async def room(self, request: web.Request) -> Room:
        """The room that a request names. After too many wrong guesses, only a room's own browsers find it."""
        visitor = self.visitor(request)
        try:
            room = await self.rooms.open(request.match_info["code"])
        except Refused:
            self.wrong_codes.count(visitor)
            raise
        if self.rooms.memberships.device(request[BROWSER], room.state.record) is None:
            self.wrong_codes.check(visitor)
        return room

    def device(self, request: web.Request, room: Room, token: str) -> int:
        """The device with this token or, given none, the one that this browser is."""
        record = room.state.record
        device = (
            record.device_with(digest(token))
            if token
            else self.rooms.memberships.device(request[BROWSER], record)
        )
        if device is None:
            raise Refused("no_seat", say("This device is not in this room. Join it again."))
        return device


SITE = web.AppKey("site", Site)
BROWSER = web.RequestKey("browser", str)


def decoded(data: bytes, decoder: msgspec.json.Decoder[T]) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refused(
            "malformed", say("That message could not be understood: {cause}.", cause=str(error)[:200])
        ) from None
    except RecursionError:
        raise Refused("malformed", say("That message is nested too deeply.")) from None


def json_response(body: object, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(body), status=status, content_type="application/json")
