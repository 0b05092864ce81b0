"""Requests and responses as handlers see them. A server carries them, and so does the pocket edition."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar
from urllib.parse import parse_qsl, quote

import msgspec
from msgspec import Struct

from daresay.core.language import Language
from daresay.core.message import say, words
from daresay.core.refusal import Refused
from daresay.rooms.room import Room
from daresay.rooms.sharing import Purpose
from daresay.web.site import Site

T = TypeVar("T")

LARGEST_REQUEST = 64 * 1024
_STATUS = {
    "foreign": 403,
    "private": 403,
    "not_yours": 403,
    "wrong_pin": 403,
    "needs_pin": 403,
    "locked": 403,
    "no_room": 404,
    "no_deck": 404,
    "no_page": 404,
    "name_taken": 409,
    "full": 409,
    "damaged": 410,
    "too_big": 413,
    "unknown_host": 421,
    "too_fast": 429,
    "not_read": 500,
    "not_erased": 500,
    "not_scrubbed": 507,
    "not_saved": 507,
}


class Response(Struct):
    body: bytes
    content_type: str
    status: int = 200
    headers: dict[str, str] = {}


class Request(Struct, kw_only=True):
    site: Site
    browser: str
    visitor: str  # whom limits are counted for
    language: Language
    params: Mapping[str, str]  # the blanks in the route's path
    query_string: str = ""
    body: bytes = b""
    reach: Callable[[], object] = lambda: None  # how other devices can come, if they can

    @property
    def query(self) -> dict[str, str]:
        return dict(reversed(parse_qsl(self.query_string, keep_blank_values=True)))

    @property
    def form(self) -> dict[str, str]:
        return dict(parse_qsl(self.body.decode(errors="replace")))

    def all(self, name: str) -> list[str]:
        return [value for its, value in parse_qsl(self.query_string) if its == name]

    def page(self, template: str, *, status: int = 200, **values: Any) -> Response:
        html = self.site.templates.render(template, self.language, values)
        return Response(html.encode(), "text/html", status)

    def refuse(self, refusal: Refused, *, as_json: bool) -> Response:
        status = _STATUS.get(refusal.code, 400)
        if as_json:
            return json_response(
                {"code": refusal.code, "message": words(refusal.reason, self.language)}, status
            )
        return self.page("refused.html", status=status, refusal=refusal)

    async def room(self, purpose: Purpose = "join") -> Room:
        """The room that a request names. After too many wrong guesses, only a room's own browsers find it."""
        try:
            room = await self.site.open(self.params["code"], purpose)
        except Refused:
            self.site.wrong_codes.count(self.visitor)
            raise
        if self.site.rooms.memberships.device(self.browser, room.state.record) is None:
            self.site.wrong_codes.check(self.visitor)
        return room

    def code_of(self, room: Room) -> str:
        """What stands for it in this visitor's links."""
        return self.params["code"] if self.site.elsewhere else room.code


Handler = Callable[[Request], Awaitable[Response]]


class Route(Struct):
    method: str
    path: str  # with {blanks}
    handler: Handler
    largest: int  # the handler of a larger upload is given its start, and refuses it


class Routes(list[Route]):
    def get(self, path: str) -> Callable[[Handler], Handler]:
        return self._add("GET", path)

    def post(self, path: str, largest: int = LARGEST_REQUEST) -> Callable[[Handler], Handler]:
        return self._add("POST", path, largest)

    def delete(self, path: str) -> Callable[[Handler], Handler]:
        return self._add("DELETE", path)

    def _add(self, method: str, path: str, largest: int = LARGEST_REQUEST) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self.append(Route(method, path, handler, largest))
            return handler

        return add


def json_response(body: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(body), "application/json", status)


def redirect(path: str) -> Response:
    return Response(b"", "text/plain", 303, {"Location": quote(path, safe="/%")})


def download(body: bytes, content_type: str, name: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(body, content_type, headers={"Content-Disposition": disposition})


def no_page() -> Refused:
    return Refused("no_page", say("There is no such page."))


def decoded(data: bytes, decoder: msgspec.json.Decoder[T]) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refused(
            "malformed", say("That message could not be understood: {cause}.", cause=str(error)[:200])
        ) from None
    except RecursionError:
        raise Refused("malformed", say("That message is nested too deeply.")) from None
