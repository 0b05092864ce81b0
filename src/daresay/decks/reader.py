"""From a file's bytes to its cards."""

from collections import Counter
from itertools import islice
from pathlib import PurePath

from daresay.core.message import Message, say
from daresay.core.refusal import Refused
from daresay.decks.cards import NO_KIND, CardMaker
from daresay.decks.from_text import csv_rows, text_rows
from daresay.decks.from_tree import json_rows, yaml_rows
from daresay.decks.limits import MAX_CARDS, MAX_ROWS, check_count, check_size
from daresay.decks.reading import SKIP, Entry, Mapping, Problem, Reading
from daresay.decks.roles import layout_of
from daresay.decks.rows import HEADER, Row
from daresay.decks.text import decode, excerpt

_GOOD_LINE = say("A good line reads “What is the capital of Peru? | Lima”, or “Dare: Hop on one leg”.")
_GOOD_ROW = say("A good row reads “question,Capital of Peru?,Lima,family” under “kind,text,answer,level”.")
_GOOD_ENTRY = say("A good entry reads {entry}.", entry='{"kind": "question", "text": "2+2?", "answer": "4"}')
_TEXT_FORMATS = {
    **dict.fromkeys([".csv", ".tsv"], (csv_rows, _GOOD_ROW)),
    **dict.fromkeys([".txt", ".md"], (text_rows, _GOOD_LINE)),
    **dict.fromkeys([".yaml", ".yml"], (yaml_rows, _GOOD_ENTRY)),
    ".json": (json_rows, _GOOD_ENTRY),
}
ENDINGS = (".xlsx", *_TEXT_FORMATS)


def read_deck(data: bytes, filename: str, mapping: Mapping | None = None) -> Reading:
    """Read a file in the format that its name ends with. One that is damaged, or past a limit, is refused."""
    mapping, ending = mapping or Mapping(), PurePath(filename).suffix.lower()
    if ending not in ENDINGS:
        reason = say(
            "“{file}” cannot be read. Save it as {any:or}.", file=excerpt(filename, 200), any=ENDINGS
        )
        raise Refused("unknown_format", reason)
    check_size(len(data))
    if ending == ".xlsx":
        from daresay.decks.from_xlsx import xlsx_rows  # its library is slow to import

        source, example, encoding = xlsx_rows(data, mapping), _GOOD_ROW, ""
    else:
        text, encoding = decode(data, mapping.encoding)
        rows_in, example = _TEXT_FORMATS[ending]
        source = rows_in(text, mapping)
    rows = list(islice(source, MAX_ROWS + 1))
    check_count(len(rows), MAX_ROWS)
    notes = sum(bool(row.left_out) for row in rows)
    check_count(len(rows) - notes)

    columns = dict.fromkeys((column for row in rows for column in row.cells), SKIP)
    layout = layout_of(list(columns), rows, mapping)
    columns |= {column: role for role in layout for column in layout[role]}
    maker = CardMaker(mapping, layout, kinds_in_headings=any(row.under.kind for row in rows))
    made = (entry for index, row in enumerate(rows) for entry in maker.entries(str(index), row))
    entries = list(islice(made, notes + MAX_CARDS + 1))  # a row may hold several cards
    check_count(len(entries) - notes)
    asks = list(maker.asks.met.values())
    has_header = any(row.left_out == HEADER for row in rows)
    return Reading(entries, _problems(entries, example), asks, columns, _sample(rows), has_header, encoding)


def _sample(rows: list[Row]) -> dict[str, dict[str, str]]:
    sample: dict[str, dict[str, str]] = {}
    shown: set[str] = set()
    for index, row in enumerate(rows):
        if not row.left_out and (len(sample) < 3 or (len(sample) < 8 and not row.cells.keys() <= shown)):
            sample[str(index)] = {column: excerpt(row.text(column), 80) for column in row.cells}
            shown.update(row.cells)
    return sample


def _problems(entries: list[Entry], example: Message) -> list[Problem]:
    """One for each row, but a reason that most rows share is given once."""
    tried = sum(not entry.left_out for entry in entries)
    counts = Counter(entry.problem.text for entry in entries if entry.problem)
    problems: dict[str, Problem] = {}
    for entry in entries:
        if reason := entry.problem:
            key, count = entry.key, counts[reason.text]
            if count > 1 and (count * 2 > tried or reason == NO_KIND):
                key = reason.text
                reason = say(
                    "{why} {all} rows have this problem. {good}", why=reason, all=count, good=example
                )
            problems.setdefault(key, Problem(reason, [], entry.sheet)).rows.append(entry.row)
    return list(problems.values()) if tried else [Problem(say("No cards were found in the file."))]
