"""Scripts, styles and pictures, served from memory under an address that changes with each upgrade."""

import gzip
import re
from collections.abc import Mapping
from hashlib import sha256
from importlib import resources
from pathlib import Path

import msgspec
from aiohttp import web

from daresay.core.rules import AnyRules

_PACKAGE = Path(__file__).parent.parent
_STATIC = _PACKAGE / "web"

# Our own list, because some Windows machines call a script plain text, which blanks a page of modules.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".json": "application/json",
}
# Only comments that begin a line, which no string can be mistaken for.
_FOR_PEOPLE = re.compile(rb"^\s*(/\*.*?\*/\s*|//[^\n]*\n)|^ +", re.MULTILINE | re.DOTALL)


def _lean(path: Path) -> bytes:
    """Comments and indentation are a third of a phone's download."""
    body = path.read_bytes()
    return _FOR_PEOPLE.sub(b"", body) if path.suffix in (".js", ".css") else body


class Assets:
    def __init__(self, games: Mapping[str, AnyRules]) -> None:
        files = {
            f"games/{name}/backdrop.json": msgspec.json.encode(rules.backdrop)
            for name, rules in games.items()
        }
        for path in _STATIC.rglob("*"):
            name = path.relative_to(_STATIC)
            if path.suffix in _TYPES and (name.parts[0] != "games" or name.parts[1] in games):
                files[name.as_posix()] = _lean(path)
        files["display.ttf"] = (
            resources.files("font_fredoka_one") / "files/FredokaOne-Regular.ttf"
        ).read_bytes()
        self._files = {name: (body, gzip.compress(body)) for name, body in files.items()}
        code = sorted(path for path in _PACKAGE.rglob("*") if path.suffix in (".py", ".html", *_TYPES))
        self.version = sha256(b"".join(path.read_bytes() for path in code)).hexdigest()[:12]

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
        return web.Response(body=body, content_type=_TYPES[Path(name).suffix], headers=headers)
