"""The words for kinds and levels, and what a heading, a sheet's name or a key says with them."""

import re
from pathlib import Path
from typing import get_args

from msgspec import Struct

from daresay.core.cards import Kind, Level
from daresay.decks.text import excerpt, plain

QUESTIONS: tuple[Kind, ...] = ("question", "winner_question")  # these need an answer
ANSWERED = (*QUESTIONS, "would_you_rather")  # these keep one
LEVELS: dict[str, Level] = {level: level for level in get_args(Level)}


def _in_other_languages(meaning: str) -> list[str]:
    files = sorted((Path(__file__).parent / "builtin").glob("*/heading-words.txt"))
    lines = (line.partition(":") for file in files for line in file.read_text(encoding="utf-8").splitlines())
    return [plain(word) for name, _, words in lines if name == meaning for word in words.split(",")]


_OTHER_NAMES = {
    "question": ["trivia", "quiz", "trivia question", "quiz question"],
    "dare": ["challenge", "forfeit"],
    "activity": ["activities"],
    "winner_question": ["game winner question"],
    "winner_dare": ["game winner dare"],
    "truth": ["truth question"],
    "closing": ["closing card"],
    "most_likely": ["most likely to"],
}
KINDS: dict[str, Kind] = {
    name + plural: kind
    for kind in get_args(Kind)
    for name in (kind.replace("_", " "), kind.replace("_", ""), *_OTHER_NAMES.get(kind, ()))
    for plural in ("", "s")
} | {name: kind for kind in get_args(Kind) for name in _in_other_languages(kind)}

_FILLERS = {
    "for",
    "the",
    "level",
    "list",
    "cards",
    "deck",
    "prompts",
    "only",
    *_in_other_languages("fillers"),
}
_KIND = re.compile(rf"\b(?:{'|'.join(sorted(KINDS, key=len, reverse=True))})\b")
# Other people's ratings. They are only ever asked about, so that none passes for a blank.
_RATING = re.compile(
    r"(?<![^\W_])(?:adults?|grown.?ups|couples|teens?|mature|dirty|naughty|sexy|spicy|hot|extreme|nsfw|soft"
    r"|mild|easy|medium|hard|pg(?:.?13)?|[rx].rated|^r$|1[2-8] ?\+|21 ?\+|not for \w+"
    rf"|{'|'.join(_in_other_languages('ratings'))})(?![^\W_])",
    re.IGNORECASE,
)


class Heading(Struct, frozen=True, gc=False):
    kind: Kind | None = None
    rating: str = ""
    name: str = ""  # its words, if they say more than that

    def within(self, outer: "Heading") -> "Heading":
        return Heading(self.kind or outer.kind, self.rating or outer.rating, self.name or outer.name)


def exact_heading(text: str) -> Heading | None:
    """The meaning of words that can only be a heading, such as "Truths" or "Dares for kids"."""
    if len(text) > 40 or text.endswith("?"):
        return None
    words = plain(_RATING.sub("", text)).split()
    rating = " ".join(_RATING.findall(text) + [word for word in words if word in LEVELS])
    rest = " ".join(word for word in words if not (word in LEVELS or word in _FILLERS or word.isdigit()))
    if rest in KINDS or (rating and not rest):
        return Heading(KINDS.get(rest), rating)
    return None


def heading(text: str) -> Heading:
    """The meaning of words known to be a heading. "Funny dares" names a kind, and "Dare night" does not."""
    name = excerpt(text.strip("#*_=:[]- "), 80)
    named = _KIND.findall(plain(name))
    is_subject = len(named) == 1 and (named[0].endswith("s") or plain(name).endswith(named[0]))
    kind = KINDS[named[0]] if is_subject else None
    return exact_heading(name) or Heading(kind, " ".join(_RATING.findall(name)), name)


def category(text: str) -> Heading:
    """A category may be a kind or somebody's rating, but "Party" is a subject and not our level."""
    said = exact_heading(text) or Heading()
    return Heading(said.kind, "" if said.rating in LEVELS else said.rating, "" if said.kind else text[:80])
