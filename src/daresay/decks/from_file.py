"""From a file's bytes to its cards."""

import re
from collections import Counter
from itertools import compress, islice
from pathlib import PurePath

from daresay.core.cards import ADULT_LEVELS
from daresay.core.message import Message, say
from daresay.core.refusal import Refused
from daresay.decks.cards import NO_KIND, CardMaker
from daresay.decks.from_text import csv_rows, text_rows
from daresay.decks.from_tree import json_rows, yaml_rows
from daresay.decks.headings import Heading, adult_sign, noted
from daresay.decks.limits import MAX_ROWS, check_count, check_size
from daresay.decks.options import SKIP, ImportOptions
from daresay.decks.outcome import Entry, Problem, Reading
from daresay.decks.roles import Layout, cards_in, column_name, layout_of
from daresay.decks.rows import HEADER, REMARK, Fields, Row
from daresay.decks.text import decode, excerpt, plain
from daresay.decks.vocabulary import LANGUAGE_OF, LEVELS, WORDS

Draft = tuple[Fields, Row]

_GOOD_LINE = say("A good line reads “What is the capital of Peru? | Lima”, or “Dare: Hop on one leg”.")
_GOOD_ROW = say("A good row reads “question,Capital of Peru?,Lima,family” under “kind,text,answer,level”.")
_GOOD_ENTRY = say("A good entry reads {entry}.", entry='{"kind": "question", "text": "2+2?", "answer": "4"}')
_TEXT_FORMATS = {
    **dict.fromkeys([".csv", ".tsv"], (csv_rows, _GOOD_ROW)),
    **dict.fromkeys([".txt", ".md"], (text_rows, _GOOD_LINE)),
    **dict.fromkeys([".yaml", ".yml"], (yaml_rows, _GOOD_ENTRY)),
    ".json": (json_rows, _GOOD_ENTRY),
}
_FENCED = re.compile(r"(?s)\A(\s*)```\w*(\r?\n[^`]*)```\s*\Z")  # as copied from a chat or a page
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
        source = rows_in(_FENCED.sub(r"\1\2", text), options)
    rows = list(islice(source, MAX_ROWS + 1))
    check_count(len(rows), MAX_ROWS)
    columns = dict.fromkeys((column for row in rows for column in row.cells), SKIP)
    layout = layout_of(list(columns), rows, options)
    columns |= {column: role for role in layout for column in layout[role]}
    drafts = list(islice(cards_in(rows, layout, options), MAX_ROWS + 1))  # a row may hold several cards
    check_count(len(drafts), MAX_ROWS)
    check_count(len(tried := [row for _, row in drafts if not row.left_out]))

    language = options.language or _language(tried, layout) or options.usual_language
    maker = CardMaker(options, layout, tried, language)
    for_all = _said_of_all(PurePath(filename).stem, drafts, maker, options)
    for _, row in drafts if for_all != Heading() else ():
        row.under = row.under.within(for_all)
    entries = [maker.entry(fields, row) for fields, row in drafts]
    unused: dict[str, str] = {}
    for row in tried:
        for name in row.cells:
            if columns[name] == SKIP and not unused.get(name):
                unused[name] = excerpt(row.text(name))
    return Reading(
        entries,
        _problems(entries, example),
        list(maker.asks.met.values()),
        columns,
        {name: unused[name] for name in columns if unused.get(name)} | maker.unused,
        _sample(entries, [row for _, row in drafts]),
        header=any(row.left_out == HEADER for row in rows),
        is_list=any(row.line for row in tried),
        encoding=encoding,
        language=language if maker.took_language else "",
    )


def _said_of_all(name: str, drafts: list[Draft], maker: CardMaker, options: ImportOptions) -> Heading:
    """A sign that is left out, and holds no card back, holds back them all. The file's name comes last."""
    is_a_card = [not (row.left_out or maker.is_prose(fields, row)) for fields, row in drafts]
    any_held = any(_is_held(*draft) for draft in compress(drafts, is_a_card))
    signs: list[str] = []
    below = None
    for (fields, row), is_card in zip(reversed(drafts), reversed(is_a_card), strict=True):
        if is_card:
            below = fields, row
        elif sign := noted(row.line, is_header=row.left_out == HEADER):
            holds = any_held if row.is_fact else below and below[1].sheet == row.sheet and _is_held(*below)
            if not holds or (row.left_out == REMARK and WORDS["above"].keys() & plain(row.line).split()):
                signs.append(sign)
    has_a_sign = signs or any(row.under.adult or adult_sign(row.under.rating) for _, row in drafts)
    if has_a_sign or options.level in ADULT_LEVELS:
        return Heading(adult=signs[-1] if signs else "")
    return Heading(rating=adult_sign(name))


def _is_held(fields: Fields, row: Row) -> bool:
    """Whether it waits as a card for adults, or is rated as one already."""
    rating = fields.get("level") or row.under.rating
    is_ours = LEVELS.get(plain(rating)) in ADULT_LEVELS
    return bool(row.under.adult or is_ours or (rating and adult_sign(f"age {rating}")))  # as "21" is


def _language(rows: list[Row], layout: Layout) -> str:
    """The one that the headings are in. Anyone's columns and kinds may be in English, as ours are."""
    names = {name for columns in layout.values() for name in columns}
    names |= {row.text(column) for column in layout.get("kind", ()) for row in rows}
    found = {LANGUAGE_OF.get(column_name(name), "") for name in names} - {"en"}
    found = (found | {row.under.written_in for row in rows}) - {""}
    return found.pop() if len(found) == 1 else ""


def _sample(entries: list[Entry], rows: list[Row]) -> dict[str, dict[str, str]]:
    sample: dict[str, dict[str, str]] = {}
    shown: set[str] = set()
    once = {id(row.cells): (entry, row) for entry, row in zip(entries, rows, strict=True) if not row.left_out}
    for entry, row in once.values():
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
    return list(problems.values()) if tried else [Problem(say("No cards were found."))]
