"""What a heading, a sheet's name, a key or a flag says about its cards."""

import re
from functools import lru_cache

from msgspec import Struct, structs

from daresay.core.cards import Kind
from daresay.decks.options import ImportOptions
from daresay.decks.text import excerpt, folded, plain
from daresay.decks.vocabulary import KINDS, LANGUAGE_OF, LEVELS, WORDS, any_of

OPENERS = ("most_likely", "would_you_rather", "never_have_i")  # kinds named for their cards' first words

_KIND, _ADULT, _SAFE = any_of(KINDS), any_of(WORDS["adults"]), any_of(WORDS["safe"])
_RATING = any_of([*WORDS["ratings"], *WORDS["adults"], *LEVELS])
_WARNING, _POINTER = any_of(WORDS["warnings"]), any_of([*WORDS["these"], *WORDS["above"]])
# "(18+)", "*spicy*", "Dirty: " or " - explicit"
_MARK = re.compile(r"[(\[*][^()\[\]*]{1,30}[)\]*]|^[^:]{1,20}:| [-–—] \S+$|#\w+|\d\d\+(?!\s*\d)|\+18\b")
_NO = {"-", *map(str.lower, WORDS["no"].values())}
_KNOWN = set(" ".join([*KINDS, *LEVELS, *WORDS["ratings"], *WORDS["adults"], *WORDS["fillers"]]).split())


class Heading(Struct, frozen=True, gc=False):
    kind: Kind | None = None
    rating: str = ""
    adult: str = ""  # a sign that its cards are for adults, which a milder rating within it does not undo
    name: str = ""  # its words, if they say more than that
    language: str = ""  # that its cards are said to be in
    written_in: str = ""  # the language in which it names its kind

    @lru_cache(maxsize=1024)  # noqa: B019, as headings are small and repeat for every row
    def within(self, outer: "Heading") -> "Heading":
        pairs = zip(structs.astuple(self), structs.astuple(outer), strict=True)
        return Heading(*(own or other for own, other in pairs))


@lru_cache(maxsize=8192)
def adult_sign(text: str) -> str:
    return " ".join(dict.fromkeys(WORDS["adults"][word] for word in _ADULT.findall(plain(text))))


def marked(text: str) -> str:
    """The sign in a card's own words: a mark, or a warning such as "adults only". A hot towel is neither."""
    return adult_sign(" ".join(_MARK.findall(text) + _WARNING.findall(folded(text))))


def is_a_remark(text: str) -> bool:
    """Whether it warns of other cards, as "Those below are NSFW!" does and "Kiss the rest (18+)" does not."""
    words = plain(re.sub(r"(?<=.)(?:[(\[][^(\[]*|[🔞🌶]\W*)$", "", text))
    return "?" not in text and bool(_WARNING.search(words) and _POINTER.search(words))


def flagged(name: str, value: str) -> str:
    """The sign in `nsfw: true`, `family_friendly: no` or `pack: Spicy`. A sentence needs a warning."""
    if not 0 < len(value) <= 40:
        return value and marked(value[:1000])
    if value.lower().rstrip(".!") in _NO:
        return f"{name}: {value}" if _SAFE.search(plain(name)) and not adult_sign(name) else ""
    if adult_sign(name) and value.count(" ") < 2:
        return name
    return "" if value.isdigit() else adult_sign(value)


def noted(line: str, *, is_header: bool) -> str:
    """The sign in words that are no card. `nsfw: false` is none, nor is a column that is called `nsfw`."""
    if is_header:
        return adult_sign(" ".join(filter(is_a_remark, line.split(" | "))))
    name, colon, value = line.partition(": ")
    is_denied = colon and (not value or value.lower().strip("\"'.!") in _NO)
    return flagged(name, value) if is_denied else adult_sign(line)


def _said(text: str, named: str, name: str = "") -> Heading:
    """Among other words, "party" is a subject and not our level."""
    found = [word for word in _RATING.findall(plain(text)) if not (name and word in LEVELS)]
    mild = [WORDS["ratings"].get(word, word) for word in found if word in LEVELS or not adult_sign(word)]
    return Heading(KINDS.get(named), " ".join(mild), adult_sign(text), name, "", LANGUAGE_OF.get(named, ""))


def _kinds_named(text: str) -> list[str]:
    """Any cards may be called questions, so that word gives way to another."""
    named = _KIND.findall(plain(text))
    return [word for word in named if KINDS[word] != "question"] or named[:1]


@lru_cache(maxsize=1024)
def exact_heading(text: str) -> Heading | None:
    """The meaning of words that can only be a heading, such as "Truths" or "Dares for kids"."""
    if len(text) > 50 or not _KNOWN.issuperset(word for word in plain(text).split() if not word.isdigit()):
        return None
    rest = _RATING.sub("", _KIND.sub("", plain(text))).split()
    if not all(word in WORDS["fillers"] or word.isdigit() for word in rest):
        return None
    said = _said(text, " ".join(named := _kinds_named(text)))
    is_a_question = text.endswith("?") and said.kind not in (*OPENERS, "who_said_it")
    return said if (said.kind or said.rating or said.adult) and len(named) < 2 and not is_a_question else None


@lru_cache(maxsize=1024)
def heading(text: str) -> Heading:
    """The meaning of words known to be a heading. "Funny dares" names a kind, and "Dare night" does not."""
    name, named = excerpt(text.strip("#*_=:[]- "), 80), " ".join(_kinds_named(text))
    is_subject = named.endswith("s") or plain(name).endswith(named) or KINDS.get(named) in OPENERS
    is_kind = is_subject and KINDS.get(named) != "activity"  # as "School activities" is not
    return exact_heading(name) or _said(text, named if is_kind else "", name)


def is_like_a_heading(text: str) -> bool:
    """Whether words that stand where a heading might are one: "Pub dares", or "Bedroom fun"."""
    if text.count(" ") > 3 or text.endswith((".", "!", "?")):
        return False
    said, most_words = heading(text), 2 if heading(text).kind == "question" else 3  # not "Ask two questions"
    is_plural = text.count(" ") < most_words and text.lower().endswith(("s", "en"))
    return bool(said.adult or (said.kind and said.kind not in OPENERS and is_plural))


@lru_cache(maxsize=1024)
def category(text: str) -> Heading:
    """A category may be a kind or somebody's rating, but "Party" and "Activities" are subjects."""
    said = exact_heading(text) or Heading()
    kind = None if said.kind == "activity" else said.kind
    rating = "" if said.rating in LEVELS else said.rating
    return Heading(kind, rating, adult_sign(text), "" if kind else text[:80])


def is_for_notes(name: str, options: ImportOptions) -> bool:
    """Whether a sheet or a group has no cards. Once the host gives a kind, "Rules" are cards of it."""
    is_note = plain(name) in WORDS["notes"] or (plain(name) in WORDS["rules"] and not options.kind)
    return is_note and plain(name) not in map(plain, options.kinds)
