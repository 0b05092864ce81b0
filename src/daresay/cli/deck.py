"""`daresay deck`"""

import asyncio
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from rich.table import Table

from daresay.cli.common import AsJson, DataDir, console, open_database, read_deck_file
from daresay.core.cards import KIND_NAMES, Kind, Level
from daresay.core.refusal import Refused
from daresay.core.words import count, either
from daresay.decks import Problem, Reading, write_csv
from daresay.games import GAMES, games_of
from daresay.library.decks import EVERYONE, DeckLibrary

app = typer.Typer(
    help="Check, import and export decks. Those imported here are for everyone.", no_args_is_help=True
)

GivenKind = Annotated[
    Kind | None, typer.Option(case_sensitive=False, help="For cards that do not say their kind.")
]
GivenLevel = Annotated[
    Level | None, typer.Option(case_sensitive=False, help="For cards with no level of ours.")
]


@app.command()
def check(file: Path, kind: GivenKind = None, level: GivenLevel = None, as_json: AsJson = False) -> None:
    """Show what a file holds, and its problems. Exits with 1 if it has any."""
    try:
        reading = read_deck_file(file, kind, level)
    except Refused as refusal:
        if not as_json:
            raise
        reading = Reading([], [], [Problem(None, refusal.message)], needs_kind=False)
    if as_json:
        cards = [
            msgspec.to_builtins(card) | {"games": [game.name for game in games_of(card)]}
            for card in reading.cards
        ]
        sys.stdout.buffer.write(msgspec.json.encode({"cards": cards, "problems": reading.problems}) + b"\n")
    else:
        _describe(reading)
        if reading.needs_level:
            console.print("Some cards have no level of ours. Give them one with --level when you import.")
    raise typer.Exit(1 if reading.problems else 0)


@app.command("import")
def import_(
    file: Path,
    kind: GivenKind = None,
    level: GivenLevel = None,
    name: Annotated[str | None, typer.Option(show_default="the file’s name")] = None,
    data_dir: DataDir = None,
) -> None:
    """Add a file as a deck. A file with problems changes nothing."""
    reading = read_deck_file(file, kind, level)
    _describe(reading)
    if reading.problems:
        raise Refused("bad_deck", "Nothing was imported.")
    if reading.needs_level:
        levels = "; ".join(f"{either(game.cards.levels)} for {game.title}" for game in GAMES.values())
        raise Refused(
            "needs_level", f"Nothing was imported: some cards have no level. Give --level ({levels})."
        )
    with open_database(data_dir) as database:
        deck = asyncio.run(
            DeckLibrary(database).put(EVERYONE, file.stem if name is None else name, reading.cards)
        )
    console.print(f"Imported “{deck.name}”.")


@app.command("list")
def list_(data_dir: DataDir = None) -> None:
    """Show the built-in decks, and those imported here."""
    table = Table("Deck", *(f"{game.title} cards" for game in GAMES.values()), box=None)
    with open_database(data_dir) as database:
        for deck in DeckLibrary(database).decks(EVERYONE):
            table.add_row(deck.name, *(str(deck.count(game)) for game in GAMES.values()))
    console.print(table)


@app.command()
def export(name: str, data_dir: DataDir = None) -> None:
    """Write a deck to standard output as CSV."""
    with open_database(data_dir) as database:
        library = DeckLibrary(database)
        sys.stdout.buffer.write(write_csv(library.cards(library.find(EVERYONE, name).version)).encode())


@app.command()
def remove(name: str, data_dir: DataDir = None) -> None:
    """Remove an imported deck. Games under way keep their cards."""
    with open_database(data_dir) as database:
        library = DeckLibrary(database)
        deck = library.find(EVERYONE, name)
        asyncio.run(library.remove(EVERYONE, deck))
    console.print(f"Removed “{deck.name}”.")


def _describe(reading: Reading) -> None:
    console.print(
        f"{count(len(reading.cards), 'card')}, {count(len(reading.problems), 'problem')}.", style="bold"
    )
    groups = Counter((card.kind, card.level, games_of(card)) for card in reading.cards)
    for (kind, level, games), number in groups.items():
        where = either([str(game.title) for game in games])
        console.print(f"{number:7,} {KIND_NAMES[kind]}, {level or 'no level'}: for {where}")
    for problem in reading.problems:
        console.print(str(problem), style="red")
    if reading.needs_kind:
        console.print("Give the kind with --kind.")
