"""What the host may say about a file."""

from typing import Literal

from msgspec import Struct

from daresay.core.cards import Kind, Level

SKIP = "-"  # ignores a column, leaves out the cards of a kind or rating, and keeps a placeholder as text
WITH_ANSWER = "answered"  # in `kinds`, the cards of which only an answer tells


class ImportOptions(Struct, frozen=True, forbid_unknown_fields=True):
    encoding: str = ""
    header: bool | None = None  # whether the first row names the columns
    columns: list[str] = []  # a role for each, in order
    separator: str = ""  # what parts a question from its answer, where they share a line
    kind: Kind | None = None  # for cards with no kind of their own
    level: Level | None = None  # for cards of which the file says nothing
    language: str = ""  # for cards that do not say
    usual_language: str = "en"  # if the headings do not say either
    as_typed: bool = False  # whether <br> and the like are only text
    kinds: dict[str, Kind | Literal["-"]] = {}  # these three go from the file's own words to ours
    ratings: dict[str, Level | Literal["-"]] = {}
    placeholders: dict[str, Literal["player", "other", "-"]] = {}
    mends: dict[str, dict[str, str] | None] = {}  # by `Entry.key`: new fields, or None to leave it out
