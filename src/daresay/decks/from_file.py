"""From a file's bytes to its cards."""

from collections import Counter
from collections.abc import Iterator
from hashlib import blake2b
from itertools import islice
from pathlib import PurePath

from daresay.core.message import Message, say
from daresay.core.refusal import Refused
from daresay.decks.cards import NO_KIND, CardMaker
from daresay.decks.from_text import csv_rows, text_rows
from daresay.decks.from_tree import json_rows, yaml_rows
from daresay.decks.limits import MAX_ROWS, check_count, check_size
from daresay.decks.options import SKIP, ImportOptions
from daresay.decks.outcome import Entry, Problem, Reading
from daresay.decks.roles import Layout, cards_in, column_name, layout_of
from daresay.decks.rows import HEADER, Row
from daresay.decks.text import decode, excerpt
from daresay.decks.vocabulary import LANGUAGE_OF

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


def read_deck(data: bytes, filename: str, options: ImportOptions | None = None) -> Reading:
    """Read a file in the format that its name ends with. One that is damaged, or past a limit, is refused."""
    options, ending = options or ImportOptions(), PurePath(filename).suffix.lower()
    if ending not in ENDINGS:
        reason = say("“{file}” cannot be read. Save it as {any:or}.", file=excerpt(filename, 80), any=ENDINGS)
        raise Refused("unknown_format", reason)
    check_size(len(data))
    if ending == ".xlsx":
        from daresay.decks.from_xlsx import xlsx_rows  # its library is slow to import

        source, example, encoding = xlsx_rows(data, options), _GOOD_ROW, ""
    else:
        text, encoding = decode(data, options.encoding)
        rows_in, example = _TEXT_FORMATS[ending]
        source = rows_in(text, options)
    rows = list(islice(source, MAX_ROWS + 1))
    check_count(len(rows), MAX_ROWS)
    columns = dict.fromkeys((column for row in rows for column in row.cells), SKIP)
    layout = layout_of(list(columns), rows, options)
    columns |= {column: role for role in layout for column in layout[role]}
    drafts = list(islice(_drafts(rows, layout, options), MAX_ROWS + 1))  # a row may hold several cards
    check_count(len(drafts), MAX_ROWS)
    check_count(len(tried := [row for _, row in drafts if not row.left_out]))

    language = options.language or _language(tried, layout) or options.usual_language
    maker = CardMaker(options, layout, tried, language)
    for entry, row in drafts:
        maker.make(entry, row)
    entries = [entry for entry, _ in drafts]
    unused = dict.fromkeys((name for name in columns if columns[name] == SKIP), "")
    for row in tried:
        unused |= {name: excerpt(row.text(name)) for name in row.cells if unused.get(name) == ""}
    return Reading(
        entries,
        _problems(entries, example),
        list(maker.asks.met.values()),
        columns,
        {name: value for name, value in unused.items() if value} | maker.unused,
        _sample(drafts),
        header=any(row.left_out == HEADER for row in rows),
        encoding=encoding,
        language=language if maker.took_language else "",
    )


def _drafts(rows: list[Row], layout: Layout, options: ImportOptions) -> Iterator[tuple[Entry, Row]]:
    """An entry is known by its words, so that a mend stays with it when other rows come and go."""
    seen = Counter[str]()
    for whole in rows:
        for fields, row in cards_in(whole, layout, options):
            words = "".join((row.text(*row.cells) or row.line).split())
            seen[key := blake2b(words.encode(), digest_size=5).hexdigest()] += 1
            yield Entry(f"{key}-{seen[key]}", row.number, row.sheet, fields), row


def _language(rows: list[Row], layout: Layout) -> str:
    """The one that the headings are in. Anyone's columns and kinds may be in English, as ours are."""
    names = {name for columns in layout.values() for name in columns}
    names |= {row.text(*layout.get("kind", ())) for row in rows}
    found = {LANGUAGE_OF.get(column_name(name), "") for name in names} - {"en"}
    found = (found | {row.under.written_in for row in rows}) - {""}
    return found.pop() if len(found) == 1 else ""


def _sample(drafts: list[tuple[Entry, Row]]) -> dict[str, dict[str, str]]:
    sample: dict[str, dict[str, str]] = {}
    shown: set[str] = set()
    for entry, row in {id(row.cells): (entry, row) for entry, row in drafts if not row.left_out}.values():
        if len(sample) < 3 or (len(sample) < 8 and not row.cells.keys() <= shown):
            sample[entry.key] = {column: excerpt(row.text(column), 80) for column in row.cells}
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
