"""`daresay deck`"""

import asyncio
import sys
from pathlib import Path
from typing import Annotated, Any, get_args

import msgspec
import typer
from rich.table import Table

from daresay.cli import deck_report
from daresay.cli.common import AsJson, DataDir, console, open_database, read_deck_file, tell
from daresay.core.cards import Kind, Level
from daresay.core.message import say, say_count
from daresay.core.refusal import Refused
from daresay.core.text_input import checked_tag
from daresay.decks import ImportOptions, Reading, write_csv
from daresay.decks.options import SKIP
from daresay.decks.outcome import Problem
from daresay.decks.text import excerpt
from daresay.games import GAMES
from daresay.library.decks import EVERYONE, SHARED, DeckLibrary

app = typer.Typer(
    help="Check, import and export decks. Those imported here are for everyone.", no_args_is_help=True
)

GivenKind = Annotated[
    Kind | None, typer.Option(case_sensitive=False, help="For cards with no kind of their own.")
]
GivenLevel = Annotated[
    Level | None, typer.Option(case_sensitive=False, help="For cards of which the file says nothing.")
]
Columns = Annotated[str, typer.Option(help="What each column is, as in text,answer,- where - is not used.")]
Header = Annotated[bool | None, typer.Option(help="Whether the first row names the columns.")]
Separator = Annotated[str, typer.Option(help="What parts a question from its answer in a list.")]
KindOf = Annotated[
    list[str] | None, typer.Option(metavar="WORD=KIND", help="One of the file’s own kinds; - leaves it out.")
]
Rating = Annotated[
    list[str] | None,
    typer.Option(metavar="WORD=LEVEL", help="One of the file’s own ratings; - leaves it out."),
]
Placeholder = Annotated[
    list[str] | None, typer.Option(metavar="WORD=WHO", help="player or other; - keeps it as text.")
]
GivenLanguage = Annotated[str, typer.Option(help="For cards that do not say their language, as in es.")]
Encoding = Annotated[str, typer.Option(help="The file’s encoding, if its letters come out wrong.")]


@app.command()
def check(
    file: Path,
    kind: GivenKind = None,
    level: GivenLevel = None,
    columns: Columns = "",
    header: Header = None,
    separator: Separator = "",
    kind_of: KindOf = None,
    rating: Rating = None,
    placeholder: Placeholder = None,
    encoding: Encoding = "",
    language: GivenLanguage = "",
    as_json: AsJson = False,
) -> None:
    """Show what becomes of each row of a file. Exits with 1 if it has problems."""
    options = _options(
        kind, level, columns, header, separator, kind_of, rating, placeholder, encoding, language
    )
    try:
        reading = read_deck_file(file, options)
    except Refused as refusal:
        if not as_json:
            raise
        reading = Reading([], [Problem(refusal.reason)])
    if as_json:
        sys.stdout.buffer.write(msgspec.json.encode(deck_report.for_programs(reading)) + b"\n")
    else:
        for line in [*deck_report.for_people(reading), *deck_report.ways_on(reading)]:
            console.print(tell(line))
    raise typer.Exit(1 if reading.problems else 0)


@app.command("import")
def import_(
    file: Path,
    kind: GivenKind = None,
    level: GivenLevel = None,
    columns: Columns = "",
    header: Header = None,
    separator: Separator = "",
    kind_of: KindOf = None,
    rating: Rating = None,
    placeholder: Placeholder = None,
    encoding: Encoding = "",
    language: GivenLanguage = "",
    name: Annotated[str | None, typer.Option(show_default="the file’s name")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace the deck of that name.")] = False,
    skip_problems: Annotated[
        bool, typer.Option("--skip-problems", help="Leave out the rows that have problems.")
    ] = False,
    data_dir: DataDir = None,
) -> None:
    """Add a file as a deck. A file with problems, or with words to ask about, changes nothing."""
    options = _options(
        kind, level, columns, header, separator, kind_of, rating, placeholder, encoding, language
    )
    reading = read_deck_file(file, options)
    for line in deck_report.for_people(reading):
        console.print(tell(line))
    if any(ask.needed for ask in reading.asks) or (reading.problems and not skip_problems):
        ways = deck_report.ways_on(reading)
        if reading.problems and reading.cards:
            ways.append(say("To import only the good rows, give --skip-problems."))
        sys.exit("\n".join(map(tell, [say("Nothing was imported."), *ways])))
    name = file.stem if name is None else name
    with open_database(data_dir) as database:
        library = DeckLibrary(database)
        old = library.find(EVERYONE, name) if replace else None
        gone = (
            {card.id for card in library.cards(old.version)} - {card.id for card in reading.cards}
            if old
            else ()
        )
        deck = asyncio.run(library.put(EVERYONE, name, reading.cards, replacing=old))
    console.print(tell(say("Imported “{deck}”.", deck=deck.name)))
    if gone:
        lost = say_count("{count} of its old cards is gone.", "{count} of its old cards are gone.", len(gone))
        console.print(tell(lost))


@app.command("list")
def list_(data_dir: DataDir = None) -> None:
    """Show the built-in decks, those imported here, and those that browsers share."""
    table = Table(
        tell(say("Deck")), *(tell(say("{game} cards", game=game.title)) for game in GAMES.values()), box=None
    )
    with open_database(data_dir) as database:
        for deck in DeckLibrary(database).decks(EVERYONE):
            name = tell(say("{deck} (shared)", deck=deck.name)) if deck.owner == SHARED else deck.name
            table.add_row(name, *(str(deck.count(game)) for game in GAMES.values()))
    console.print(table)


@app.command()
def export(
    name: str,
    language: Annotated[str, typer.Option(help="For a built-in deck, as in es.")] = "en",
    data_dir: DataDir = None,
) -> None:
    """Write a deck to standard output as CSV."""
    with open_database(data_dir) as database:
        library = DeckLibrary(database)
        cards = library.cards(library.find(EVERYONE, name, language=checked_tag(language)).version)
    sys.stdout.buffer.write(write_csv(cards).encode("utf-8-sig"))


@app.command()
def remove(name: str, data_dir: DataDir = None) -> None:
    """Remove an imported deck, or stop a browser's being shared. Games under way keep their cards."""
    with open_database(data_dir) as database:
        library = DeckLibrary(database)
        deck = library.find(EVERYONE, name)
        asyncio.run(library.remove(SHARED if deck.owner == SHARED else EVERYONE, deck))
    if deck.owner == SHARED:
        console.print(tell(say("“{deck}” is no longer shared. Its owner still has it.", deck=deck.name)))
    else:
        console.print(tell(say("Removed “{deck}”.", deck=deck.name)))


def _options(
    kind: Kind | None,
    level: Level | None,
    columns: str,
    header: bool | None,
    separator: str,
    kinds: list[str] | None,
    ratings: list[str] | None,
    placeholders: list[str] | None,
    encoding: str,
    language: str,
) -> ImportOptions:
    return ImportOptions(
        encoding=encoding,
        header=header,
        columns=[role.strip().lower() or SKIP for role in columns.split(",")] if columns else [],
        separator=separator,
        kind=kind,
        level=level,
        language=language and checked_tag(language),
        kinds=_pairs(kinds, get_args(Kind)),
        ratings=_pairs(ratings, get_args(Level)),
        placeholders=_pairs(placeholders, ("player", "other")),
    )


def _pairs(given: list[str] | None, ours: tuple[str, ...]) -> dict[str, Any]:
    pairs = {}
    for pair in given or ():
        word, _, answer = pair.rpartition("=")
        if not word or answer.lower() not in (*ours, SKIP):
            reason = say(
                "“{pair}” must be the file’s word, then =, then {ours:or}.",
                pair=excerpt(pair),
                ours=(*ours, SKIP),
            )
            raise Refused("bad_option", reason)
        pairs[word] = answer.lower()
    return pairs
