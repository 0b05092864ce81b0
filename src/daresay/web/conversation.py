"""What a device and its room say to each other: `hello`, then taps up and states down."""

from typing import Any, Protocol

import msgspec
from msgspec import Struct

from daresay import locales
from daresay.core.message import say, words
from daresay.core.refusal import Refused
from daresay.rooms import cheers, clock, lock
from daresay.rooms.attendance import Connection
from daresay.rooms.room import Room
from daresay.rooms.views.frames import Held
from daresay.web.routing import decoded
from daresay.web.site import Site


class Hello(Struct, tag="hello"):
    token: str = ""  # a browser that has lost its token is known by its cookie
    language: str = ""
    cheers: bool = False
    changes: bool = False


class Act(Struct, tag="act"):
    rev: int
    id: str
    answers: dict[str, Any] | None = None


class Cheer(Struct, tag="cheer"):
    kind: cheers.CheerKind


class Ping(Struct, tag="ping"):
    pass


_MESSAGE: msgspec.json.Decoder[Hello | Act | Cheer | Ping] = msgspec.json.Decoder(Hello | Act | Cheer | Ping)


class Channel(Connection, Protocol):
    wants_cheers: bool

    def send(self, message: bytes) -> None: ...


def refusal(why: Refused, channel: Channel) -> bytes:
    return msgspec.json.encode(
        {"type": "refused", "code": why.code, "message": words(why.reason, channel.language)}
    )


class Conversation:
    """A browser is `known` if it has sent its cookie."""

    __slots__ = ("_browser", "_channel", "_code", "_device", "_known", "_site", "_visitor", "room")

    def __init__(
        self, site: Site, channel: Channel, code: str, browser: str, visitor: str, *, known: bool
    ) -> None:
        self.room: Room | None = None
        self._site, self._channel, self._code = site, channel, code
        self._browser, self._visitor, self._known = browser, visitor, known
        self._device = 0

    async def hear(self, data: bytes) -> None:
        """Answer one message. A refusal that is raised ends the conversation."""
        site, channel = self._site, self._channel
        site.messages.count(channel)
        try:
            if len(data) > (most := site.rooms.limits.message_bytes):
                raise Refused("too_big", say("A message can be at most {most} bytes.", most=most))
            hello = await self._answer(decoded(data, _MESSAGE))
        except Refused as why:
            site.refusals.count(channel)
            channel.send(refusal(why, channel))
        else:
            if hello:
                await self._greet(hello)

    def end(self) -> None:
        if self.room:
            self.room.disconnect(self._device, self._channel)

    async def _answer(self, message: Hello | Act | Cheer | Ping) -> Hello | None:
        match message:
            case Ping():
                pong = {"type": "pong", "now": clock.milliseconds(), "version": self._site.version}
                self._channel.send(msgspec.json.encode(pong))
            case Act(rev, id, answers) if self.room:
                await self.room.act(self._device, rev, id, answers)
            case Cheer(kind) if self.room:
                self.room.cheer(self._device, kind)
            case Hello() if self.room is None:
                return message
            case _:
                raise Refused("malformed", say("Say hello first, and only once."))
        return None

    async def _greet(self, hello: Hello) -> None:
        site, channel = self._site, self._channel
        channel.language, channel.wants_cheers = locales.language(hello.language), hello.cheers
        channel.held = Held() if hello.changes else None
        try:
            room = await site.open(self._code)
            device = site.device(self._browser, room, hello.token)
        except Refused:
            # A device with a good token gets in however many wrong guesses its neighbours have made.
            site.wrong_codes.count(self._visitor)
            raise
        # A cookie shows which browser this is, but not who is holding it.
        if room.state.rules.policy.locks and not hello.token:
            if not room.state.record.has(device):
                raise Refused("no_seat", say("This device is not in this room. Join it again."))
            raise lock.locked(room.state.record)
        self.room, self._device = room, device
        room.connect(device, channel)
        if self._known:
            await site.rooms.memberships.keep(self._browser, room.code, device)
