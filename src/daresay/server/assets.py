"""Scripts, styles and pictures, served from memory under an address that changes with each upgrade."""

import gzip
from collections.abc import Mapping
from pathlib import Path

from aiohttp import web
from rjsmin import jsmin

from daresay.core.rules import AnyRules
from daresay.rooms import party
from daresay.server.bundles import bundles
from daresay.web.assets import STATIC, TYPES, static_files, version

_OF_A_ROOM = (
    "css/",
    "icons/",
    "display.ttf",
    "js/lib/",
    "js/room/",
    "js/lobby/",
    "js/stage/",
    "js/pages/every-",
)


class Assets:
    def __init__(self, games: Mapping[str, AnyRules]) -> None:
        screens = [f"games/{game}/screen.js" for game in games]
        scripts = bundles(screens, lambda name: (STATIC / name).read_text(encoding="utf-8"))
        files = static_files(games) | {name: jsmin(script.encode()) for name, script in scripts.items()}
        self._files = {name: (body, gzip.compress(body)) for name, body in files.items()}
        self._for_guests = (*_OF_A_ROOM, *(f"games/{name}/" for name in party.choices(games)))
        self.version = version()

    async def serve_a_guest(self, request: web.Request) -> web.Response:
        """One who is elsewhere."""
        if not request.match_info["name"].startswith(self._for_guests):
            raise web.HTTPNotFound
        return await self.serve(request)

    async def serve(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name not in self._files:
            raise web.HTTPNotFound
        body, compressed = self._files[name]
        current = request.match_info["version"] == self.version
        headers = {
            "Cache-Control": "max-age=31536000, immutable" if current else "no-store",
            "Vary": "Accept-Encoding",
        }
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = compressed, "gzip"
        return web.Response(body=body, content_type=TYPES[Path(name).suffix], headers=headers)
