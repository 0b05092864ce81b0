"""Scripts, styles and pictures, as browsers are given them."""

from collections.abc import Mapping
from hashlib import sha256
from importlib import resources
from pathlib import Path

import msgspec
from rcssmin import cssmin
from rjsmin import jsmin

from daresay.core.rules import AnyRules

_PACKAGE = Path(__file__).parent.parent
STATIC = _PACKAGE / "web"

# Our own list, because some Windows machines call a script plain text, which blanks a page of modules.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".json": "application/json",
}


def _lean(path: Path) -> bytes:
    """Comments and indentation are a third of a phone's download."""
    if path.suffix == ".js":
        return bytes(jsmin(path.read_bytes()))
    if path.suffix == ".css":
        return bytes(cssmin(_with_imports(path)))
    return path.read_bytes()


def _with_imports(sheet: Path) -> bytes:
    """Each would be another request."""
    return b"".join(
        _with_imports(sheet.parent / line.split(b'"')[1].decode()) if line.startswith(b"@import") else line
        for line in sheet.read_bytes().splitlines(keepends=True)
    )


def static_files(games: Mapping[str, AnyRules]) -> dict[str, bytes]:
    files = {
        f"games/{name}/backdrop.json": msgspec.json.encode(rules.backdrop) for name, rules in games.items()
    }
    folders = [*games, *(variant.name for rules in games.values() for variant in rules.variants)]
    for path in STATIC.rglob("*"):
        name = path.relative_to(STATIC)
        if path.suffix in TYPES and (name.parts[0] != "games" or name.parts[1] in folders):
            files[name.as_posix()] = _lean(path)
    files["display.ttf"] = (resources.files("font_fredoka_one") / "files/FredokaOne-Regular.ttf").read_bytes()
    return files


def version() -> str:
    """It changes with any of the code."""
    code = sorted(path for path in _PACKAGE.rglob("*") if path.suffix in (".py", ".html", ".po", *TYPES))
    return sha256(b"".join(path.read_bytes() for path in code)).hexdigest()[:12]
