"""Scripts, styles and pictures, as browsers are given them."""

import re
from collections.abc import Mapping
from hashlib import sha256
from importlib import resources
from pathlib import Path

import msgspec

from daresay.core.rules import AnyRules

_PACKAGE = Path(__file__).parent.parent
_STATIC = _PACKAGE / "web"

# Our own list, because some Windows machines call a script plain text, which blanks a page of modules.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".json": "application/json",
}
# Only comments that begin a line, which no string can be mistaken for.
_FOR_PEOPLE = re.compile(rb"^\s*(/\*.*?\*/\s*|//[^\n]*\n)|^ +", re.MULTILINE | re.DOTALL)
_IMPORT = re.compile(rb'^@import "(.+)";$', re.MULTILINE)


def _lean(path: Path) -> bytes:
    """Comments and indentation are a third of a phone's download, and each import is another request."""
    body = path.read_bytes()
    if path.suffix == ".css":
        body = _IMPORT.sub(lambda found: _lean(path.parent / found[1].decode()), body)
    return _FOR_PEOPLE.sub(b"", body) if path.suffix in (".js", ".css") else body


def static_files(games: Mapping[str, AnyRules]) -> dict[str, bytes]:
    files = {
        f"games/{name}/backdrop.json": msgspec.json.encode(rules.backdrop) for name, rules in games.items()
    }
    folders = [*games, *(variant.name for rules in games.values() for variant in rules.variants)]
    for path in _STATIC.rglob("*"):
        name = path.relative_to(_STATIC)
        if path.suffix in TYPES and (name.parts[0] != "games" or name.parts[1] in folders):
            files[name.as_posix()] = _lean(path)
    files["display.ttf"] = (resources.files("font_fredoka_one") / "files/FredokaOne-Regular.ttf").read_bytes()
    return files


def version() -> str:
    """It changes with any of the code."""
    code = sorted(path for path in _PACKAGE.rglob("*") if path.suffix in (".py", ".html", ".po", *TYPES))
    return sha256(b"".join(path.read_bytes() for path in code)).hexdigest()[:12]
