"""Scripts, styles and pictures, served from memory under an address that changes with each upgrade."""

import gzip
from collections.abc import Mapping
from pathlib import Path

from aiohttp import web

from daresay.core.rules import AnyRules
from daresay.web.assets import TYPES, static_files, version


class Assets:
    def __init__(self, games: Mapping[str, AnyRules]) -> None:
        self._files = {name: (body, gzip.compress(body)) for name, body in static_files(games).items()}
        self.version = version()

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
