"""What `web/pocket/worker/` calls. It stands where a server would, for one browser."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from msgspec import structs

from daresay import locales
from daresay.core.language import ENGLISH
from daresay.core.refusal import Refused
from daresay.decks import ImportOptions, Reading, read_deck
from daresay.games import GAMES
from daresay.pocket import saving
from daresay.rooms.limits import ServerLimits
from daresay.rooms.registry import RoomRegistry
from daresay.rooms.views.frames import Held
from daresay.storage.connection import NotKept
from daresay.storage.database import Database
from daresay.web.conversation import Conversation, refusal
from daresay.web.routes import shared_routes
from daresay.web.routing import Request, Response, no_page
from daresay.web.site import CONTENT_POLICY, Site

BROWSER = "pocket"


class Pocket:
    """`keep` stores a file in the browser, and names the error if it could not."""

    def __init__(
        self,
        folder: str,
        root: str,
        version: str,
        games: Sequence[str],
        keep: Callable[[str], Awaitable[str]],
    ) -> None:
        async def kept(path: Path) -> None:
            if cause := await keep(str(path)):
                raise NotKept(cause)

        async def read_here(data: bytes, filename: str, options: ImportOptions) -> Reading:
            return read_deck(data, filename, options)

        # Nobody can come to the door.
        played = {
            name: replace(GAMES[name], policy=structs.replace(GAMES[name].policy, open_door=False))
            for name in games
        }
        database = Database(Path(folder), serving=True, keep=kept)
        registry = RoomRegistry(database, played, ServerLimits(idle_room_seconds=60))
        self._site = Site(registry, root, version, read_here, pocket=True)
        self._routes = [
            (route, re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[^/]+)", re.escape(route.path))))
            for route in (*saving.routes, *shared_routes(played))
        ]
        self._sweeper = asyncio.ensure_future(registry.keep_swept())

    async def list_strays(self) -> None:
        """No code can be typed in here, so every game must be on the home page."""
        await self._site.rooms.memberships.adopt_strays(BROWSER)

    async def answer(self, method: str, path: str, query: str, body: bytes, languages: str) -> Response:
        site, language = self._site, locales.language(*languages.split(","))
        request = Request(
            site=site,
            browser=BROWSER,
            visitor="",
            language=language,
            params={},
            query_string=query,
            body=bytes(body),
        )
        try:
            response = await self._route(request, method, path)
        except Refused as why:
            response = request.refuse(why, as_json=path.startswith("/api/"))
        response.headers |= {
            "Content-Type": f"{response.content_type}; charset=utf-8",
            "Content-Security-Policy": CONTENT_POLICY,
        }
        return response

    async def _route(self, request: Request, method: str, path: str) -> Response:
        for route, pattern in self._routes:
            if route.method == method and (found := pattern.fullmatch(path)):
                request.params = {name: unquote(part) for name, part in found.groupdict().items()}
                return await route.handler(request)
        raise no_page()

    def open(self, code: str, post: Callable[[str], None], close: Callable[[], None]) -> "PageChannel":
        return PageChannel(self._site, code, post, close)


class PageChannel:
    """A page's end of a conversation."""

    def __init__(self, site: Site, code: str, post: Callable[[str], None], close: Callable[[], None]) -> None:
        self.language, self.wants_cheers = ENGLISH, False
        self.held: Held | None = None
        self._post, self._close = post, close
        self._conversation = Conversation(site, self, code, BROWSER, "", known=True)
        self._in_order = asyncio.Lock()

    async def hear(self, text: str) -> None:
        async with self._in_order:
            try:
                await self._conversation.hear(text.encode())
            except Refused as why:
                self.dismiss(why)

    def end(self) -> None:
        self._conversation.end()

    def send(self, message: bytes) -> None:
        self._post(message.decode())

    def show(self, frame: bytes) -> None:
        self.send(frame)

    def cheer(self, message: bytes) -> None:
        """There is no other screen for it to come from."""

    def dismiss(self, why: Refused) -> None:
        self.send(refusal(why, self))
        self._close()
