"""The words that name each topic in languages other than English. docs/languages.md has their format."""

import re
from functools import cache
from pathlib import Path

# They lie beside each language's cards, so that a translator has one folder to fill.
_FILES = sorted((Path(__file__).parents[1] / "decks/builtin").glob("*/topic-words.txt"))
_ONLY_A_TAG = "="


def named_in(text: str) -> set[str]:
    """The topics that a text names in any of them, since a card may not say its language rightly."""
    return {topic for topic, pattern in _patterns(as_tags=False).items() if pattern.search(text.lower())}


def tagged_as(tag: str) -> set[str]:
    return {topic for topic, pattern in _patterns(as_tags=True).items() if pattern.search(tag.lower())}


@cache
def _patterns(*, as_tags: bool) -> dict[str, re.Pattern[str]]:
    topics: dict[str, list[str]] = {}
    for file in _FILES:
        for line in file.read_text(encoding="utf-8").lower().splitlines():
            if line.strip() and not line.startswith("#"):
                topic, _, listed = line.partition(":")
                entries = [entry.strip() for entry in listed.split(",")]
                wanted = [each for each in entries if each and (as_tags or not each.startswith(_ONLY_A_TAG))]
                topics.setdefault(topic.strip(), []).extend(map(_expression, wanted))
    return {
        topic: re.compile(rf"(?<!\w)(?:{'|'.join(entries)})(?!\w)")
        for topic, entries in topics.items()
        if entries
    }


def _expression(entry: str) -> str:
    phrases = (re.escape(phrase.strip()) for phrase in entry.removeprefix(_ONLY_A_TAG).split("..."))
    return r"(?:\W+\w+){0,5}\s+".join(phrases).replace(r"\*", r"\w*").replace(r"\ ", r"[\s-]+")
