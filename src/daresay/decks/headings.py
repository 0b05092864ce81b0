"""What a heading, a sheet's name or a key says about the cards under it."""

from typing import Literal

from msgspec import Struct

from daresay.core.cards import Kind, Level
from daresay.decks.names import KINDS, LEVELS, plain

UNMARKED = 7  # the depth of a heading with no #, below any that has them

_LONGEST = 80
_FILLERS = {"for", "the", "level", "list", "cards", "deck", "prompts"}
# Not levels of ours, but a heading made of them must end any "Kids" above it.
_BOLD = {"adult", "adults", "couples", "dirty", "extreme", "hot", "mature", "nsfw", "spicy", "teen", "teens"}


class Heading(Struct, frozen=True, gc=False):
    kind: Kind | None = None
    level: Level | Literal["unrated"] | None = None

    def within(self, outer: "Heading") -> "Heading":
        return Heading(self.kind or outer.kind, self.level or outer.level)


class OpenHeadings:
    """The headings in force. One ends at the next of its depth or, if unmarked, at the next of its sort."""

    def __init__(self, outer: Heading) -> None:
        self._open = [(0, outer)]
        self.now = outer

    def enter(self, depth: int, new: Heading, *, after_card: bool) -> None:
        for place, (old_depth, old) in enumerate(self._open):
            same_sort = (new.kind and old.kind) or (new.level and old.level) or old == Heading()
            # "Grown-ups:" means nothing to us, but it must not leave "Kids" in force.
            ends = depth < UNMARKED or same_sort or (after_card and new == Heading())
            if old_depth >= depth and ends:
                del self._open[place:]
                break
        self._open.append((depth, new))
        self.now = Heading()
        for _, each in self._open:
            self.now = each.within(self.now)


def exact_heading(text: str) -> Heading | None:
    """The meaning of words that can only be a heading, such as "Truths" or "Dares for kids"."""
    if len(text) > _LONGEST:
        return None
    words = _words(text)
    levels = [word for word in words if word in LEVELS or word in _BOLD]
    rest = " ".join(word for word in words if word not in levels)
    if not (rest in KINDS if rest else levels):
        return None
    if len(levels) == 1 and levels[0] in LEVELS:
        return Heading(KINDS.get(rest), LEVELS[levels[0]])
    return Heading(KINDS.get(rest), "unrated" if levels else None)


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
