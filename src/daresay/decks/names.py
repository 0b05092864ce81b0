"""The words that people use for our columns and for what goes in them."""

import re
from functools import lru_cache
from typing import Literal, get_args
from unicodedata import normalize

from daresay.core.cards import For, Kind, Level

Role = Literal[
    "kind", "text", "named_text", "spare_text", "answer", "correct", "choice", "wrong",
    "level", "tags", "topic", "seconds", "items", "strip", "for",
]  # fmt: skip

LEVELS: dict[str, Level] = {level: level for level in get_args(Level)}

_KIND_NAMES: dict[Kind, str] = {
    "question": "question, questions, trivia, quiz, trivia question, trivia questions, quiz question, "
    "quiz questions",
    "dare": "dare, dares, challenge, challenges, forfeit, forfeits",
    "double_dare": "double dare, double dares, doubledare, doubledares",
    "activity": "activity, activities",
    "winner_question": "winner question, winner questions, game winner question, game winner questions",
    "winner_dare": "winner dare, winner dares, game winner dare, game winner dares",
    "truth": "truth, truths, truth question, truth questions",
}
KINDS = {name: kind for kind, names in _KIND_NAMES.items() for name in names.split(", ")}

_FOR_NAMES: dict[For, str] = {
    "anyone": "anyone, any, all, both, either, everyone",
    "woman": "woman, women, female, f, her",
    "man": "man, men, male, m, him",
}
PLAYERS = {name: who for who, names in _FOR_NAMES.items() for name in names.split(", ")}

# Where a file has several columns for one role, the earlier name here is believed first.
_COLUMN_NAMES: dict[Role, str] = {
    "kind": "kind, type, card type, card kind, truth or dare, question type",
    "text": "text, card text, question text, dare text, truth text, prompt, prompts, prompt text, q, clue",
    "spare_text": "content, statement, task, tasks, instruction, action, summary, description, body, "
    "sentence, message, card, cards, front, wording, value, title, name",
    "correct": "correct answer, correct answers, correct, right answer, correct option, correct choice, "
    "correct answer number, answer number, correct index, answer index, correct answer index, "
    "correct option index, answer key",
    "answer": "answer, answers, answer text, solution, response, ans, back",
    "choice": "choices, options, alternatives",
    "wrong": "incorrect answers, wrong answers, incorrect, wrong, distractors",
    "level": "level, rating, audience, intensity, spice, difficulty, severity",
    "tags": "tags, tag, labels, keywords",
    "topic": "category, categories, topic, topics, theme, subject",
    "seconds": "seconds, secs, timer, time limit, time, duration, time in seconds, time seconds, "
    "timer seconds, duration seconds, time limit seconds",
    "items": "items",
    "strip": "strip",
    "for": "for, gender",
}
COLUMNS = {name: role for role, names in _COLUMN_NAMES.items() for name in names.split(", ")}
TEXT_ROLES: tuple[Role, ...] = ("text", "named_text", "spare_text")

_CHOICE = re.compile(r"(?:answer|option|choice)s? ?(?:[1-9]|[a-h])|[a-h]")
_WRONG = re.compile(r"(?:(?:incorrect|wrong)(?: answer)?|distractor) ?[1-9]?")
# A remark that names another unit stays, so that "Time (minutes)" is never taken for seconds.
_REMARK = re.compile(r"(?<=\S)(?:\s*[(\[](?!min|ms\b)|\s[-–—]\s|\n).*", re.DOTALL)
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_WORD = re.compile(r"[^\W_]+")


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """A name without its case and punctuation: `doubleDare`, `DOUBLE_DARE` and `Double dare!` are one."""
    return " ".join(_WORD.findall(_CAMEL_HUMP.sub(" ", normalize("NFKC", name)).lower()))


def column_name(header: str) -> str:
    """A header without remarks such as "(optional)" and "- max 120 characters"."""
    return plain(_REMARK.sub("", normalize("NFKC", header[:200]).strip()).replace("#", " number"))


@lru_cache(maxsize=1024)
def role_of(header: str) -> Role | None:
    name = column_name(header)
    if name in KINDS:
        return "named_text"
    if _CHOICE.fullmatch(name):
        return "choice"
    if _WRONG.fullmatch(name):
        return "wrong"
    return COLUMNS.get(name)
