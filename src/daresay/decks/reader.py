"""From a file's bytes to its cards."""

from importlib import import_module
from pathlib import PurePath

from daresay.core.cards import Kind, Level
from daresay.core.refusal import Refused
from daresay.core.words import either
from daresay.decks.cards import read_rows
from daresay.decks.limits import check_size
from daresay.decks.reading import Reading
from daresay.decks.text import quoted

# Imported on first use, so that starting a game does not wait for the YAML and Excel parsers.
_FORMATS = {
    ".csv": "from_csv",
    ".tsv": "from_csv",
    ".xlsx": "from_xlsx",
    ".txt": "from_text",
    ".md": "from_text",
    ".json": "from_json",
    ".yaml": "from_yaml",
    ".yml": "from_yaml",
}
ENDINGS = tuple(_FORMATS)


def read_deck(data: bytes, filename: str, *, kind: Kind | None = None, level: Level | None = None) -> Reading:
    """Read a file in the format that its name ends with. `kind` and `level` are for cards that have none.

    A card that cannot be read becomes a problem. A file that cannot be read, or is past a limit, is refused.
    """
    ending = PurePath(filename).suffix.lower()
    if ending not in _FORMATS:
        which = f"ending in {quoted(ending)}" if ending else "with no ending"
        raise Refused("unknown_format", f"A file {which} cannot be read. Save it as {either(ENDINGS)}.")
    check_size(data)
    rows = import_module(f"daresay.decks.{_FORMATS[ending]}").rows(data)
    return read_rows(rows, kind, level)
