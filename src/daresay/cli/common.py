"""What several commands share."""

import os
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path
from rich.console import Console

from daresay import locales
from daresay.core.language import Language
from daresay.core.message import Message, say, words
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.decks import MAX_BYTES, ImportOptions, Reading, read_deck
from daresay.games import GAMES
from daresay.storage.database import Database

DataDir = Annotated[
    Path | None,
    typer.Option(
        envvar="DARESAY_DATA_DIR",
        help="Where games and decks are kept.",
        show_default="your user data folder",
    ),
]
Family = Annotated[bool, typer.Option("--family", help="Leave out everything for adults.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]

# Names and cards are people's own text, so nothing in them is read as markup.
console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)


def speech() -> Language:
    """The terminal's language, by the first of gettext's variables that is set. It may list several."""
    settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return locales.language(*next(filter(None, settings), "").split(":"))


def tell(message: Message) -> str:
    return words(message, speech())


def games_for(family: bool) -> dict[str, AnyRules]:
    return {name: rules for name, rules in GAMES.items() if not (family and rules.cards.adult)}


def default_folder() -> Path:
    return user_data_path("daresay", appauthor=False)


def open_database(data_dir: Path | None) -> closing[Database]:
    return closing(Database(data_dir or default_folder()))


def read_deck_file(path: Path, options: ImportOptions | None = None) -> Reading:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        reason = say("{file} cannot be read: {why}.", file=str(path), why=str(error.strerror))
        raise Refused("no_file", reason) from None
    return read_deck(data, path.name, options)
