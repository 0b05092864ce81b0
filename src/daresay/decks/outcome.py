"""What came of reading a file."""

from msgspec import Struct

from daresay.core.cards import Card
from daresay.core.message import Message


class Entry(Struct, gc=False, omit_defaults=True):
    """What became of a row: a card, or `fields` that have a `problem` or were `left_out`."""

    key: str
    row: int
    sheet: str = ""
    fields: dict[str, str] = {}
    problem: Message | None = None
    left_out: Message | None = None
    card: Card | None = None
    field: str = ""  # that the problem is in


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
    unused: dict[str, str] = {}  # the columns that are left out, each with its first value
    sample: dict[str, dict[str, str]] = {}  # by `Entry.key`: rows that between them show every column
    header: bool = False
    is_list: bool = False  # so its columns have our names, and not its writer's
    encoding: str = ""
    language: str = ""  # that was given to cards which did not say

    @property
    def cards(self) -> list[Card]:
        return [entry.card for entry in self.entries if entry.card]
