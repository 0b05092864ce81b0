"""What each of a file's columns is taken for, until the host says otherwise."""

import re
from functools import lru_cache

from daresay.core.cards import KIND_NAMES
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.decks.choices import answer_role
from daresay.decks.columns import COLUMNS
from daresay.decks.headings import ANSWERED, KINDS
from daresay.decks.reading import SKIP, Mapping
from daresay.decks.rows import Row
from daresay.decks.text import excerpt, plain

Layout = dict[str, list[str]]  # the columns for each role

# A column may also hold cards of one kind, as "Truths" and "Dares" side by side do.
ROLES = (SKIP, *COLUMNS, "topic", "choice", "wrong", "from_1", "from_0", *KIND_NAMES)
TEXT_ROLES = ("text", *KIND_NAMES)
# A whole group of cards may have one of these too.
VAGUE_TEXT = ("content", "task", "tasks", "summary", "description", "card", "cards")

_SHARED_ROLES = ("level", "tags", "topic", "choice", "wrong")  # several columns of a row may have these
_NAMES_BY_TRUST = [
    ("answer", "correct answer, correct answers, correct, right answer, correct option, correct choice"),
    ("answer", "answer key, correct answer number, correct index, answer index, correct answer index"),
    *((name, name) for name in COLUMNS),
    ("kind", "type, card type, card kind, truth or dare, question type"),
    ("text", "card text, question text, dare text, truth text, prompt, prompts, q"),
    *((kind, name) for name, kind in KINDS.items()),
    *(("text", name) for name in VAGUE_TEXT),
    ("answer", "answers, solution"),
    ("level", "rating, audience, age, intensity, spice, severity"),
    ("tags", "tag, labels, keywords"),
    ("topic", "category, categories, topic, topics, theme, subject"),
    ("seconds", "secs, timer, time limit, time, duration, time in seconds, timer seconds, duration seconds"),
    ("language", "lang, locale"),
    ("for", "gender, gender for"),
    ("choice", "choices, options, alternatives"),
    ("wrong", "incorrect answers, wrong answers, distractors"),
]
_NAMES = {name: role for role, names in _NAMES_BY_TRUST for name in names.split(", ")}
_RANKS = {name: rank for rank, name in enumerate(_NAMES)}
_CHOICE = re.compile(r"(?:answer|option|choice)s? ?(?:[1-9]|[a-h])|[a-h]")
_WRONG = re.compile(r"(?:(?:incorrect|wrong)(?: answer)?|distractor) ?[1-9]?")
# A remark that names another unit stays, so that "Time (minutes)" is never taken for seconds.
_REMARK = re.compile(r"(?<=\S)(?:\s*[(\[](?!min|ms\b)|\s[-–—]\s|\n).*", re.DOTALL)


@lru_cache(maxsize=1024)
def column_name(header: str) -> str:
    """A header without remarks such as "(optional)" and "- max 120 characters"."""
    return plain(_REMARK.sub("", header[:200]).replace("#", " number"))


def role_of(header: str) -> str | None:
    name = column_name(header)
    if _CHOICE.fullmatch(name):
        return "choice"
    return "wrong" if _WRONG.fullmatch(name) else _NAMES.get(name)


def layout_of(columns: list[str], rows: list[Row], mapping: Mapping) -> Layout:
    _check(mapping.columns, len(columns))
    rows = [row for row in rows if not row.left_out]
    given = mapping.columns
    if not given and columns == ["#1", "#2"]:
        given = _of_a_bare_pair(rows, mapping)
    roles = dict(zip(columns, given, strict=False)) if given else _by_name(columns, rows)
    layout: Layout = {}
    for column in sorted(columns, key=_choice_order):
        role = roles.get(column, SKIP)
        if role != SKIP and len(layout.setdefault(role, [])) < 30:  # each is looked up for every row
            layout[role].append(column)
    if not given and "answer" in layout and "choice" in layout:
        answers = layout.pop("answer")
        layout[answer_role(answers, layout["choice"], rows)] = answers
    return layout


def _check(roles: list[str], width: int) -> None:
    for role in roles:
        if role not in ROLES:
            reason = say("A column cannot be “{role}”. Use {roles:or}.", role=excerpt(role), roles=ROLES)
            raise Refused("bad_columns", reason)
    if len(roles) > width:
        raise Refused("bad_columns", say("More columns were named than the file’s {all}.", all=width))


def _choice_order(column: str) -> str:
    """Choices that carry a letter or a number go in that order."""
    return column_name(column) if role_of(column) == "choice" else ""


def _by_name(columns: list[str], rows: list[Row]) -> dict[str, str]:
    """Where a row fills two columns for one role, the less trusted is not used."""
    known = sorted(filter(role_of, columns), key=lambda name: _RANKS.get(column_name(name), len(_RANKS)))
    has_b = "b" in map(column_name, known)
    filled_together = {frozenset(row.cells) for row in rows}
    roles: dict[str, str] = {}
    for column in known[:200]:
        role, name = role_of(column) or SKIP, column_name(column)
        taken = {roles.get(other) for group in filled_together if column in group for other in group}
        if name == "answers" and "answer" in taken:
            role = "choice"
        elif name == "a" and not has_b and "answer" not in taken:
            role = "answer"
        if taken.isdisjoint(_rivals(role)):
            roles[column] = role
    return roles


def _rivals(role: str) -> tuple[str, ...]:
    """The roles that, once taken, leave no use for a column with this one."""
    if role in _SHARED_ROLES:
        return ()
    if role == "text":
        return TEXT_ROLES
    return ("text", role) if role in TEXT_ROLES else (role,)


def _of_a_bare_pair(rows: list[Row], mapping: Mapping) -> list[str]:
    """Two columns with no header, as when cells are pasted."""
    firsts = [row.text("#1") for row in rows]
    if all(plain(first) in KINDS for first in firsts):
        return ["kind", "text"]
    most_ask = 2 * sum("?" in first for first in firsts) >= len(firsts)
    have_answers = mapping.kind in ANSWERED if mapping.kind else most_ask
    return ["text", "answer"] if have_answers else []
