"""What `daresay deck` says about a file."""

import shlex
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import get_args

import msgspec

from daresay.core.cards import KIND_NAMES, Kind, Level
from daresay.core.language import own_name
from daresay.core.message import Message, say, say_count
from daresay.decks import Reading
from daresay.decks.cards import NO_COLUMNS
from daresay.decks.choices import NUMBERED
from daresay.decks.columns import NO_ANSWER
from daresay.decks.options import SKIP, WITH_ANSWER
from daresay.decks.outcome import Ask
from daresay.decks.roles import TEXT_ROLES
from daresay.decks.rows import BETWEEN
from daresay.decks.text import excerpt
from daresay.games import games_of

_MOST_LINES = 30


def for_programs(reading: Reading) -> dict[str, object]:
    return {
        "cards": [
            msgspec.to_builtins(card) | {"row": entry.row, "games": [game.name for game in games_of(card)]}
            for entry in reading.entries
            if (card := entry.card)
        ],
        "problems": [
            {
                "row": next(iter(problem.rows), None),
                "rows": problem.rows,
                "message": str(_on_sheet(problem.sheet, problem.message)),
            }
            for problem in reading.problems
        ],
        "left_out": [
            {
                "row": entry.row,
                "text": entry.fields["text"],
                "why": str(_on_sheet(entry.sheet, entry.left_out)),
            }
            for entry in reading.entries
            if entry.left_out
        ],
        "columns": reading.columns,
        "columns_left_out": reading.unused,
        "language": reading.language,
        "asks": reading.asks,
    }


def for_people(reading: Reading) -> Iterator[Message]:
    left_out = [(entry, entry.left_out) for entry in reading.entries if entry.left_out]
    yield say(
        "{cards}, {problems}, {left_out}.",
        cards=say_count("{count} card", "{count} cards", len(reading.cards)),
        problems=say_count("{count} problem", "{count} problems", len(reading.problems)),
        left_out=say_count("{count} row left out", "{count} rows left out", len(left_out)),
    )
    if waiting := sum(card.level is None for card in reading.cards):
        yield say_count(
            "Not ready to import: {count} card waits for a rating.",
            "Not ready to import: {count} cards wait for a rating.",
            waiting,
        )
    elif any(ask.needed and ask.about == "placeholders" for ask in reading.asks):
        yield say("Not ready to import: say whose name each placeholder is.")
    groups = Counter((card.kind, card.level, games_of(card)) for card in reading.cards)
    for (kind, level, games), count in groups.items():
        yield say(
            "  {cards}, {level}: for {games} ({number})",
            number=count,
            cards=KIND_NAMES[kind],
            level=level or say("no level"),
            games=tuple(game.title for game in games),
        )
    if len(reading.columns) > 1:
        shown = [f"{excerpt(name)} = {role}" for name, role in reading.columns.items()]
        yield say("Columns: {columns}", columns=tuple(shown[:_MOST_LINES]))
    for name, example in islice(reading.unused.items(), _MOST_LINES):
        yield say("“{name}” is left out, with values such as “{value}”.", name=excerpt(name), value=example)
    if reading.language and reading.cards:
        name = own_name(reading.language)
        yield say("The cards’ language is taken to be {name}. To change that, give --language.", name=name)
    if reading.encoding and not reading.encoding.lower().startswith("utf"):
        yield say(
            "Read as {encoding}. If letters come out wrong, give --encoding.", encoding=reading.encoding
        )
    for entry, why in left_out[:_MOST_LINES]:
        text, why = excerpt(entry.fields["text"]), _on_sheet(entry.sheet, why)
        yield say("Row {row} is left out, “{text}”: {why}", row=str(entry.row), text=text, why=why)
    if max(len(left_out), len(reading.unused)) > _MOST_LINES:
        yield say("More are left out. `daresay deck check --json` lists them all.")
    for problem in reading.problems:
        why = _on_sheet(problem.sheet, problem.message)
        yield say("Row {row}: {why}", row=str(problem.rows[0]), why=why) if problem.rows else why
    for ask in reading.asks[:_MOST_LINES]:
        if ask.answer == SKIP and ask.about == "kinds":
            yield say("To make cards of “{word}”, give {flag}.", word=excerpt(ask.word), flag=_flag(ask))
        elif ask.about == "ratings" and BETWEEN in ask.word and ask.answer not in ("", SKIP):
            yield say(
                "The rating “{word}” is taken for {level}. To change that, give {flag}.",
                word=excerpt(ask.word),
                level=ask.answer,
                flag=_flag(ask),
            )


def ways_on(reading: Reading) -> list[Message]:
    """The flags that would let an import go on."""
    ways = []
    reasons = {entry.problem for entry in reading.entries}
    if NUMBERED in reasons:
        example = ",".join("from_0" if role == "answer" else role for role in reading.columns.values())
        ways.append(say("Give --columns {example}, or the same with from_1.", example=example))
    elif NO_COLUMNS in reasons or (reading.columns and set(reading.columns.values()).isdisjoint(TEXT_ROLES)):
        example = ",".join(["text", "answer", *SKIP * _MOST_LINES][: len(reading.columns)])
        ways.append(say("Say what each column is, as in --columns {example}.", example=example))
    elif NO_ANSWER in reasons and "answer" not in reading.columns.values():
        ways.append(say("If a sign parts each question from its answer, give it, as in --separator ' - '."))
    needed = [ask for ask in reading.asks if ask.needed]
    for ask in needed[:_MOST_LINES]:
        ways.append(
            say_count(
                "Give {flag} for {count} card.", "Give {flag} for {count} cards.", ask.cards, flag=_flag(ask)
            )
        )
    abouts = {ask.about for ask in needed}
    if "kinds" in abouts:
        ways.append(say("KIND is {kinds:or}. --kind gives one to all that lack it.", kinds=get_args(Kind)))
    if "kinds" in abouts and any(ask.word == WITH_ANSWER for ask in reading.asks):
        flag = f"--kind-of {WITH_ANSWER}=question"
        ways.append(say("With --kind, give {flag} too, or cards with an answer will follow it.", flag=flag))
    if "ratings" in abouts:
        ways.append(say("LEVEL is {levels:or}. A rating of - leaves its cards out.", levels=get_args(Level)))
    if "placeholders" in abouts:
        ways.append(say("WHO is player, other, or - to keep it as text."))
    return ways


def _flag(ask: Ask) -> str:
    flag, value = {
        "kinds": ("--kind-of" if ask.word else "--kind", "KIND"),
        "ratings": ("--rating" if ask.word else "--level", "LEVEL"),
        "placeholders": ("--placeholder", "WHO"),
    }[ask.about]
    return f"{flag} {shlex.quote(f'{ask.word}={value}') if ask.word else value}"


def _on_sheet(sheet: str, why: Message) -> Message:
    return say("Sheet “{sheet}”: {why}", sheet=excerpt(sheet), why=why) if sheet else why
