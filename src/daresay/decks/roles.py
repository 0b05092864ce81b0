"""What each of a file's columns is taken for, until the host says otherwise."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import structs

from daresay.core.cards import KIND_NAMES
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.decks.choices import answer_role
from daresay.decks.columns import COLUMNS, GENDERS
from daresay.decks.headings import Heading, category, exact_heading, flagged, heading
from daresay.decks.options import SKIP, ImportOptions
from daresay.decks.rows import BETWEEN, Fields, Row
from daresay.decks.text import excerpt, plain, without_markup
from daresay.decks.vocabulary import ANSWERED, KINDS, WORDS

Layout = dict[str, list[str]]  # the columns for each role

# A column may also hold cards of one kind, as "Truths" and "Dares" side by side do.
ROLES = (SKIP, *COLUMNS, "topic", "choice", "wrong", "from_1", "from_0", *KIND_NAMES)
TEXT_ROLES = ("text", *KIND_NAMES)

_SHARED_ROLES = ("level", "tags", "topic", "choice", "wrong")  # several columns of a row may have these
_JOINERS = {"text": "\n", "tags": " "}
_NAMES = {  # the most trusted first
    **{name: role for role in ROLES for name in WORDS[f"column {role}"] or [role] if role in COLUMNS},
    **KINDS,
    **dict.fromkeys(WORDS["column vague"], "text"),
    **dict.fromkeys(WORDS["column answers"], "answer"),
    **{name: role for role in ("topic", "choice", "wrong") for name in WORDS[f"column {role}"]},
} | {name: name for name in COLUMNS}
_NAMES |= {name.replace(" ", ""): role for name, role in _NAMES.items()}
_RANKS = {name: rank for rank, name in enumerate(_NAMES)}
# A remark that names another unit stays, so that "Time (minutes)" is never taken for seconds.
_REMARK = re.compile(r"(?<=\S)(?:\s*[(\[](?!min|ms\b)|\s[-–—]\s|\n).*", re.DOTALL)


@lru_cache(maxsize=1024)
def column_name(header: str) -> str:
    """A header without remarks such as "(optional)" and "- max 120 characters"."""
    return plain(_REMARK.sub("", header[:200]).replace("#", " number"))


@lru_cache(maxsize=1024)
def role_of(header: str) -> str | None:
    name = column_name(header)
    if numbered := re.fullmatch(r"(.+) [1-9a-h]|[a-h]", name):  # "Answer 1" is a choice, and so is "B"
        role = _NAMES.get(numbered[1], "") if numbered[1] else "choice"
        if role in ("answer", "choice", "wrong"):
            return "wrong" if role == "wrong" else "choice"
    if name.count(" ") in (1, 2) and name not in _NAMES:  # "Dirty dares", and "Minimum age"
        is_a_name = name.count(" ") == 1 or " " not in header or header[0].islower()
        is_a_name &= " ".join(name.split()[-2:]) not in WORDS["adults"]  # "Age restricted" is a flag
        is_level = is_a_name and not WORDS["column level"].keys().isdisjoint(name.split())
        return (exact_heading(name) or Heading()).kind or ("level" if is_level else None)
    return _NAMES.get(name)


def layout_of(columns: list[str], rows: list[Row], options: ImportOptions) -> Layout:
    if bad := [role for role in options.columns if role not in ROLES]:
        reason = say("A column cannot be “{role}”. Use {roles:or}.", role=excerpt(bad[0]), roles=ROLES)
        raise Refused("bad_columns", reason)
    if len(options.columns) > len(columns):
        raise Refused("bad_columns", say("More columns were named than there are ({all}).", all=len(columns)))
    rows = [row for row in rows if not row.left_out]
    given = options.columns or (_of_a_bare_pair(rows, options) if columns == ["#1", "#2"] else [])
    roles = dict(zip(columns, given, strict=False)) if given else _by_name(columns, rows, options)
    layout: Layout = {}
    # Choices that carry a letter or a number go in that order.
    for column in sorted(columns, key=lambda name: column_name(name) if role_of(name) == "choice" else ""):
        role = roles.get(column, SKIP)
        if role != SKIP and len(layout.setdefault(role, [])) < 30:  # each is looked up for every row
            layout[role].append(column)
    if not given and "answer" in layout and "choice" in layout:
        answers = layout.pop("answer")
        layout[answer_role(answers, layout["choice"], rows)] = answers
    return layout


def _by_name(columns: list[str], rows: list[Row], options: ImportOptions) -> dict[str, str]:
    """Where a row fills two columns for one role, the less trusted is not used."""
    known = sorted(filter(role_of, columns), key=lambda name: _RANKS.get(column_name(name), len(_RANKS)))
    has_b = "b" in map(column_name, known)
    filled_together = {frozenset(row.cells) for row in rows}
    roles: dict[str, str] = {}
    for column in known[:200]:
        role, name = role_of(column) or SKIP, column_name(column)
        taken = {roles.get(other) for group in filled_together if column in group for other in group}
        if name in WORDS["column answers"] and "answer" in taken:
            role = "choice"
        elif name == "a" and not has_b and "answer" not in taken:
            role = "answer"
        rivals = {*TEXT_ROLES} if role == "text" else {"text", role} if role in TEXT_ROLES else {role}
        if role in KIND_NAMES and name not in KINDS:  # "Dirty dares" may stand beside "Dares"
            rivals.remove(role)
        is_free = role in _SHARED_ROLES or taken.isdisjoint(rivals)
        if is_free and (options.as_typed or not _is_a_namesake(column, role, rows)):
            roles[column] = role
    return roles


def _is_a_namesake(column: str, role: str, rows: list[Row]) -> bool:
    """Whether a "who" holds authors, or a "picture" files."""
    if role not in ("for", "picture") or column_name(column) == "for":
        return False
    values = [value for row in rows for value in row.values(column) if value]
    if role == "for":
        return bool(values) and not any(plain(value) in GENDERS for value in values)
    return bool(values) and all(re.search(r"://|\.[a-zA-Z]{3,4}$", value) for value in values)


def _of_a_bare_pair(rows: list[Row], options: ImportOptions) -> list[str]:
    """Two columns with no header, as when cells are pasted."""
    firsts = [row.text("#1") for row in rows]
    if all(plain(first) in KINDS for first in firsts):
        return ["kind", "text"]
    most_ask = 2 * sum("?" in first for first in firsts) >= len(firsts)
    return ["text", "answer"] if (options.kind in ANSWERED if options.kind else most_ask) else []


def cards_in(rows: list[Row], layout: Layout, options: ImportOptions) -> Iterator[tuple[Fields, Row]]:
    """Each row's fields or, where kinds stand side by side, each card's. The row comes under all it says."""
    ours = [(role, layout[role], _JOINERS.get(role, BETWEEN)) for role in layout if role in COLUMNS]
    kinds = [(KINDS[plain(role)], column) for role in layout if role in KIND_NAMES for column in layout[role]]
    used = {column for role in layout if role != "kind" for column in layout[role]}
    has_our_columns = layout.keys() >= {"items", "strip", "secret"}  # as an export has
    for row in rows:
        fields = {role: row.text(*columns, between=joiner) for role, columns, joiner in ours}
        for topic in filter(None, row.values(*layout.get("topic", ()))):
            said, tag = _topic(topic)
            row.under, fields["tags"] = said.within(row.under), f"{fields.get('tags', '')} {tag}".strip()
        signs = [flagged(name, value) for name in row.cells if name not in used for value in row.values(name)]
        if any(signs):
            row.under = Heading(adult=min(filter(None, signs))).within(row.under)
        texts = [(text, row)] if (text := fields.get("text")) else []
        for kind, column in kinds:
            if text := row.text(column):
                said, gives_way = heading(column), kind == "question" and row.under.kind
                under = Heading(None if gives_way else kind, said.rating, said.adult).within(row.under)
                texts.append((text, structs.replace(row, under=under)))
        is_as_typed = options.as_typed or row.is_typed or (has_our_columns and fields.get("language"))
        for text, placed in texts or [(row.line, row)]:
            own = fields | {"text": text}
            for name in () if is_as_typed else own.keys() & {"text", "answer", "secret"}:
                own[name] = without_markup(own[name])
            yield own, placed


@lru_cache(maxsize=1024)
def _topic(cell: str) -> tuple[Heading, str]:
    """What a category says of its card, and the tag that it becomes."""
    said = category(cell)
    tag = "-".join(re.findall(r"[^\W_]+", said.name.replace("&amp;", "&").lower()))[:60]
    return structs.replace(said, name=""), tag
