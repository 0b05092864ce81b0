"""A game in characters: by its own `terminal.py` if it has one, and otherwise field by field."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from daresay.cli.common import tell


def picture(game: str, view: dict[str, Any], secret: dict[str, Any] | None) -> RenderableType:
    module = f"daresay.games.{game.replace('-', '_')}.terminal"
    if find_spec(module):
        drawn: RenderableType = import_module(module).picture(view, secret, tell)
        return drawn
    fields = Table.grid(padding=(0, 2))
    for name, value in (*view.items(), *(secret or {}).items()):
        if value is not None:
            fields.add_row(Text(name.replace("_", " ").capitalize(), "dim"), Text(_plain(value), "bold"))
    return fields


def _plain(value: object) -> str:
    if isinstance(value, list):
        return "\n".join(map(_plain, value))
    if isinstance(value, dict):
        return ", ".join(f"{name}: {_plain(part)}" for name, part in value.items() if part is not None)
    return str(value)
