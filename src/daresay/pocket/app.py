"""What `web/pocket/worker/` calls. It stands where a server would, for one browser."""

import asyncio
import re
import tempfile
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from msgspec import structs

from daresay import locales
from daresay.core.language import ENGLISH
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.decks import ImportOptions, Reading, read_deck
from daresay.games import GAMES
from daresay.pocket import saving
from daresay.pocket.addresses import DAMAGE
from daresay.pocket.main_file import MainFile
from daresay.rooms.limits import ServerLimits
from daresay.rooms.registry import RoomRegistry
from daresay.rooms.views.frames import Held
from daresay.storage.connection import NotKept
from daresay.storage.database import Database
from daresay.web.conversation import Conversation, refusal
from daresay.web.routes import shared_routes
from daresay.web.routing import Request, Response, Routes, download, json_response, no_page
from daresay.web.site import CONTENT_POLICY, Site

BROWSER = "pocket"
_DAMAGED = say("The saved games are damaged. The home page says what you can do.")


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
        self._main, self._kept = MainFile(Path(folder), kept), kept
        self._played = played
        self._site_for = partial(Site, root=root, version=version, read_deck=read_here, pocket=True)
        self._setting_aside = asyncio.Lock()
        self._repairs = Routes()
        self._repairs.get(DAMAGE)(self._damage)
        self._repairs.post(DAMAGE)(self._set_aside)
        self._repairs.post(f"{DAMAGE}/saved")(self._save_what_is_aside)
        self._repairs.delete(DAMAGE)(self._delete_what_is_aside)
        self._routes = [
            (route, re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[^/]+)", re.escape(route.path))))
            for route in (*self._repairs, *saving.routes, *shared_routes(played))
        ]
        self._open()

    def _open(self) -> None:
        """Whatever a damaged file still gives can be played."""
        try:
            database = Database(self._main.path.parent, serving=True, keep=self._kept)
            self._is_shut = False
        except Refused:
            if not self._main.is_damaged():
                raise
            # Pages need a site, even to say that there is none.
            database = Database(Path(tempfile.mkdtemp()), keep=self._kept)
            self._is_shut = True
        self._is_damaged = self._main.is_damaged()
        registry = RoomRegistry(database, self._played, ServerLimits(idle_room_seconds=60))
        self._site = self._site_for(registry)
        self._sweeper = asyncio.ensure_future(registry.keep_swept())

    def close(self) -> None:
        self._sweeper.cancel()
        self._site.rooms.database.close()

    async def _damage(self, _: Request) -> Response:
        aside = bool(self._main.those_set_aside())
        return json_response({"damaged": self._is_damaged, "aside": aside})

    async def _set_aside(self, request: Request) -> Response:
        async with self._setting_aside:
            if self._is_damaged:  # or else another tab has done it
                await self._site.rooms.shut_all(Refused("replaced", _DAMAGED))
                self.close()
                try:
                    await self._main.set_aside()
                finally:
                    self._open()
                    await self.list_strays()
        return await self._damage(request)

    async def _save_what_is_aside(self, _: Request) -> Response:
        for path in self._main.those_set_aside()[-1:]:
            return download(path.read_bytes(), saving.SQLITE, f"daresay-{path.name}")
        raise no_page()

    async def _delete_what_is_aside(self, request: Request) -> Response:
        for path in self._main.those_set_aside()[-1:]:
            await self._main.delete(path)
        return await self._damage(request)

    async def list_strays(self) -> None:
        """No code can be typed in here, so every game must be on the home page."""
        try:
            await self._site.rooms.memberships.adopt_strays(BROWSER)
        except Refused:
            if not self._is_damaged:
                raise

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
            response = request.refuse(self._in_our_words(why), as_json=path.startswith("/api/"))
        response.headers |= {
            "Content-Type": f"{response.content_type}; charset=utf-8",
            "Content-Security-Policy": CONTENT_POLICY,
        }
        return response

    def _in_our_words(self, why: Refused) -> Refused:
        """A server's advice would be to restore its folder."""
        return Refused(why.code, _DAMAGED) if self._is_damaged and why.code == "not_read" else why

    async def _route(self, request: Request, method: str, path: str) -> Response:
        for route, pattern in self._routes:
            if route.method == method and (found := pattern.fullmatch(path)):
                if self._is_shut and route not in self._repairs:
                    raise Refused("not_read", _DAMAGED)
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
