"""What every handler needs: the rooms, the address, the limits' counters, and who is asking."""

import asyncio
from typing import Any, TypeVar

import msgspec
from aiohttp import web

from daresay.core.refusal import Refused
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
        self.messages = Throttle(
            limits.messages_per_10_seconds, 10, "This device sent more than {} messages in 10 seconds."
        )
        self.refusals = Throttle(
            limits.refusals_per_10_seconds, 10, "This device had more than {} messages refused in 10 seconds."
        )
        self.wrong_codes = Throttle(
            limits.wrong_codes_per_10_minutes,
            600,
            "There have been {} wrong room codes from here. Wait ten minutes.",
        )
        self.new_rooms = Throttle(
            limits.rooms_per_hour, 3600, "{} rooms have been made from here in an hour. Try again later."
        )
        self.deck_requests = Throttle(
            limits.deck_requests_per_minute,
            60,
            "That is more than {} deck changes in a minute. Wait a moment.",
        )
        self.estimates = Throttle(
            limits.estimates_per_minute, 60, "That is more than {} estimates in a minute. Wait a moment."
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

    def room(self, request: web.Request) -> Room:
        """The room that a request names. After too many wrong guesses, only a room's own browsers find it."""
        visitor = self.visitor(request)
        try:
            room = self.rooms.open(request.match_info["code"])
        except Refused:
            self.wrong_codes.count(visitor)
            raise
        if self.rooms.keys.device(request[BROWSER], room.scene.table) is None:
            self.wrong_codes.check(visitor)
        return room


SITE = web.AppKey("site", Site)
BROWSER = web.RequestKey("browser", str)


def decoded(data: bytes, decoder: msgspec.json.Decoder[T]) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refused("malformed", f"That message could not be understood: {str(error)[:200]}.") from None
    except RecursionError:
        raise Refused("malformed", "That message is nested too deeply.") from None


def json_response(body: object, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(body), status=status, content_type="application/json")
