"""What the host may say about a file, and what came of reading it."""

from typing import Literal

from msgspec import Struct

from daresay.core.cards import Card, Kind, Level
from daresay.core.message import Message

SKIP = "-"  # ignores a column, leaves out the cards of a kind or rating, and keeps a placeholder as text


class Mapping(Struct, frozen=True, forbid_unknown_fields=True):
    encoding: str = ""
    header: bool | None = None  # whether the first row names the columns
    columns: list[str] = []  # a role for each, in order
    separator: str = ""  # what parts a question from its answer, where they share a line
    kind: Kind | None = None  # for cards that do not say
    level: Level | None = None  # for cards that have no rating at all
    language: str = ""  # for cards that do not say
    kinds: dict[str, Kind | Literal["-"]] = {}  # these three go from the file's own words to ours
    ratings: dict[str, Level | Literal["-"]] = {}
    placeholders: dict[str, Literal["player", "other", "-"]] = {}
    mends: dict[str, dict[str, str] | None] = {}  # by `Entry.key`: new fields, or None to leave it out


class Entry(Struct, gc=False, omit_defaults=True):
    """What became of a row: a card, or `fields` that have a `problem` or were `left_out`."""

    key: str
    row: int
    sheet: str = ""
    fields: dict[str, str] = {}
    problem: Message | None = None
    left_out: Message | None = None
    card: Card | None = None


class Problem(Struct):
    message: Message
    rows: list[int] = []  # none, if it is about the whole file
    sheet: str = ""


class Ask(Struct):
    """A word of the file's own, or "" for the cards that have none, and which of ours it is taken for."""

    about: str  # "kinds", "ratings" or "placeholders"
    word: str
    answer: str
    needed: bool  # whether an import waits for the answer
    cards: int = 0


class Reading(Struct):
    entries: list[Entry]
    problems: list[Problem]
    asks: list[Ask] = []
    columns: dict[str, str] = {}  # each one's role
    sample: dict[str, dict[str, str]] = {}  # by `Entry.key`: rows that between them show every column
    header: bool = False
    encoding: str = ""

    @property
    def cards(self) -> list[Card]:
        return [entry.card for entry in self.entries if entry.card]
