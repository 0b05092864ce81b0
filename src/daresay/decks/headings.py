"""What a heading, a sheet's name or a key says about the cards under it."""

from msgspec import Struct

from daresay.core.cards import Kind, Level
from daresay.decks.names import KINDS, LEVELS, plain

_LONGEST = 80
_FILLERS = {"for", "the", "level", "list", "cards", "deck", "prompts"}


class Heading(Struct, frozen=True, gc=False):
    kind: Kind | None = None
    level: Level | None = None

    def within(self, outer: "Heading") -> "Heading":
        return Heading(self.kind or outer.kind, self.level or outer.level)


def exact_heading(text: str) -> Heading | None:
    """The meaning of words that can only be a heading, such as "Truths" or "Dares for kids"."""
    if len(text) > _LONGEST:
        return None
    words = _words(text)
    levels = [LEVELS[word] for word in words if word in LEVELS]
    rest = " ".join(word for word in words if word not in LEVELS)
    if len(levels) > 1 or not (rest in KINDS if rest else levels):
        return None
    return Heading(KINDS.get(rest), levels[0] if levels else None)


def heading(text: str) -> Heading:
    """The meaning of words known to be a heading.

    A kind is found among other words ("Funny dares"). A level never is: think of "Not for kids".
    """
    return exact_heading(text) or Heading(_kind_among(_words(text[:_LONGEST])))


def _words(text: str) -> list[str]:
    return [word for word in plain(text).split() if word not in _FILLERS and not word.isdigit()]


def _kind_among(words: list[str]) -> Kind | None:
    kinds: set[Kind] = set()
    subject = False
    while words:
        length = next((n for n in (3, 2, 1) if " ".join(words[:n]) in KINDS), 0)
        name, words = " ".join(words[:length]), words[length or 1 :]
        if name:
            kinds.add(KINDS[name])
            # "Dare night" is not about dares in the way that "Dares at night" and "Night dare" are.
            subject = name.endswith("s") or not words
    return kinds.pop() if subject and len(kinds) == 1 else None
