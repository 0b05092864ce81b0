"""What each of a file's columns is taken for, until the host says otherwise."""

import re
from functools import lru_cache

from daresay.core.cards import KIND_NAMES
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.decks.choices import answer_role
from daresay.decks.columns import COLUMNS
from daresay.decks.headings import KINDS, QUESTIONS
from daresay.decks.reading import SKIP, Mapping
from daresay.decks.rows import Row
from daresay.decks.text import excerpt, plain

# A column may also hold cards of one kind, as "Truths" and "Dares" side by side do.
ROLES = (SKIP, *COLUMNS, "topic", "choice", "wrong", "from_1", "from_0", *KIND_NAMES)
TEXT_ROLES = ("text", *KIND_NAMES)
SPARE_TEXT = "content, statement, task, tasks, instruction, action, summary, description, body, card, cards"

_NAMES_BY_TRUST = [
    ("answer", "correct answer, correct answers, correct, right answer, correct option, correct choice"),
    ("answer", "answer key, correct answer number, correct index, answer index, correct answer index"),
    *((name, name) for name in COLUMNS),
    ("kind", "type, card type, card kind, truth or dare, question type"),
    ("text", "card text, question text, dare text, truth text, prompt, prompts, q, clue"),
    *((kind, name) for name, kind in KINDS.items()),
    ("text", f"{SPARE_TEXT}, sentence, message, front, title, name"),
    ("answer", "answers, answer text, solution, response, back"),
    ("level", "rating, audience, age, intensity, spice, severity"),
    ("tags", "tag, labels, keywords"),
    ("topic", "category, categories, topic, topics, theme, subject"),
    ("seconds", "secs, timer, time limit, time, duration, time in seconds, timer seconds, duration seconds"),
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
    return "choice" if _CHOICE.fullmatch(name) else "wrong" if _WRONG.fullmatch(name) else _NAMES.get(name)


def layout_of(columns: list[str], rows: list[Row], mapping: Mapping) -> dict[str, list[str]]:
    """The columns for each role. Choices that carry a letter or a number go in that order."""
    if unknown := [excerpt(role) for role in mapping.columns if role not in ROLES]:
        reason = say("A column cannot be “{role}”. Use {roles:or}.", role=unknown[0], roles=ROLES)
        raise Refused("bad_columns", reason)
    if len(mapping.columns) > len(columns):
        raise Refused("bad_columns", say("More columns were named than the file’s {all}.", all=len(columns)))
    said = mapping.columns or (_of_a_bare_pair(rows, mapping) if columns == ["#1", "#2"] else [])
    roles = dict(zip(columns, said, strict=False)) or _by_name(columns, rows)
    layout: dict[str, list[str]] = {}
    for column in sorted(roles, key=lambda name: column_name(name) if role_of(name) == "choice" else ""):
        if roles[column] != SKIP and len(layout.setdefault(roles[column], [])) < 30:
            layout[roles[column]].append(column)
    if not said and {"answer", "choice"} <= layout.keys():
        answers = layout.pop("answer")
        layout[answer_role(answers, layout["choice"], rows)] = answers
    return layout


def _by_name(columns: list[str], rows: list[Row]) -> dict[str, str]:
    """Where a row fills two columns for one role, the less trusted is not used."""
    known = sorted(filter(role_of, columns), key=lambda name: _RANKS.get(column_name(name), len(_RANKS)))[
        :200
    ]
    shapes = {frozenset(row.cells) for row in rows if not row.left_out}
    roles: dict[str, str] = {}
    for column in known:
        role, name = role_of(column) or SKIP, column_name(column)
        beside = {roles.get(other) for shape in shapes if column in shape for other in shape}
        if name == "answers" and "answer" in beside:
            role = "choice"
        elif name == "a" and "answer" not in beside and "b" not in map(column_name, known):
            role = "answer"
        rivals = TEXT_ROLES if role == "text" else ("text", role) if role in TEXT_ROLES else (role,)
        if role in ("level", "tags", "topic", "choice", "wrong") or beside.isdisjoint(rivals):
            roles[column] = role
    return {column: roles[column] for column in columns if column in roles}


def _of_a_bare_pair(rows: list[Row], mapping: Mapping) -> list[str]:
    firsts = [row.text("#1") for row in rows if not row.left_out]
    if all(plain(first) in KINDS for first in firsts):
        return ["kind", "text"]
    most_ask = 2 * sum("?" in first for first in firsts) >= len(firsts)
    are_questions = mapping.kind in QUESTIONS if mapping.kind else most_ask
    return ["text", "answer"] if are_questions else []
