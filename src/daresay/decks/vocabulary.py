"""The words that the importer knows, from each language's `heading-words.txt`. See docs/languages.md."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import get_args

from daresay.core.cards import Kind, Level
from daresay.decks.text import plain

QUESTIONS: tuple[Kind, ...] = ("question", "winner_question")  # these need an answer
ANSWERED = (*QUESTIONS, "would_you_rather")  # these keep one

WORDS: dict[str, dict[str, str]] = defaultdict(dict)
"""By meaning, each word in its plain form and as it is spelt."""
LANGUAGE_OF: dict[str, str] = {}
"""Of the words that a file's language is told by."""

for _file in sorted(Path(__file__).parent.glob("builtin/*/heading-words.txt")):
    for _meaning, _listed in re.findall(r"(?m)^([\w ]+):(.+)", _file.read_text(encoding="utf-8")):
        _words = {plain(word): word.strip() for word in _listed.split(",")}
        WORDS[_meaning] |= _words
        if _meaning in (*get_args(Kind), "column text", "column answer", "column answers"):
            LANGUAGE_OF |= dict.fromkeys(_words, _file.parent.name)

KINDS: dict[str, Kind] = {
    word: kind
    for kind in get_args(Kind)
    for name in (plain(kind), kind.replace("_", ""))
    for word in (name, f"{name}s", *WORDS[kind])
}
LANGUAGE_OF = dict.fromkeys(KINDS, "en") | LANGUAGE_OF
LEVELS: dict[str, Level] = {word: level for level in get_args(Level) for word in (level, *WORDS[level])}


def any_of(words: Iterable[str]) -> re.Pattern[str]:
    """Finds whole words and phrases in plain or folded text, the longest first."""
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})(?!\w)")
