"""Which of a file's columns holds what."""

from collections import defaultdict
from functools import lru_cache

from msgspec import Struct

from daresay.core.cards import Kind
from daresay.decks.names import COLUMNS, KINDS, Role, column_name, role_of
from daresay.decks.rows import Row
from daresay.decks.text import clean

_RANKS = {name: rank for rank, name in enumerate(COLUMNS)}


class Layout(Struct, frozen=True):
    """Column positions by role. Each of `texts` makes a card, as "Truth" and "Dare" side by side do."""

    places: dict[Role, list[int]]
    texts: list[tuple[int, Kind | None]]

    def values(self, row: Row, role: Role) -> list[str]:
        """Everything that a row holds for a role, blanks included, with lists spread out."""
        found: list[str] = []
        for place in self.places.get(role, ()):
            cell = row.cells[place]
            found += [clean(cell)] if isinstance(cell, str) else map(clean, cell)
        return found

    def value(self, row: Row, role: Role) -> str:
        """The most trusted column's cell. The entries of a list are alternatives."""
        return text_at(row, self.places[role][0]) if role in self.places else ""


def text_at(row: Row, place: int) -> str:
    cell = row.cells[place]
    return clean(cell) if isinstance(cell, str) else " / ".join(filter(None, map(clean, cell)))


@lru_cache(maxsize=64)
def layout_of(columns: tuple[str, ...]) -> Layout:
    names = [column_name(column) for column in columns]
    places: dict[Role, list[int]] = defaultdict(list)
    for place in sorted(range(len(columns)), key=lambda place: (_RANKS.get(names[place], 0), names[place])):
        if role := role_of(columns[place]):
            places[role].append(place)

    if "correct" in places:
        # Beside a column for the correct one, "answers" are the choices.
        offered = [place for place in places.get("answer", ()) if names[place] == "answers"]
        places["answer"] = places.pop("correct")
        if offered:
            places.setdefault("choice", offered)
    elif "answer" not in places and [names[place] for place in places.get("choice", ())] == ["a"]:
        # With no "b" beside it, "a" is the answer to "q".
        places["answer"] = places.pop("choice")

    texts: list[tuple[int, Kind | None]]
    if "named_text" in places and "text" not in places:
        texts = [(place, KINDS[names[place]]) for place in sorted(places["named_text"])]
    else:
        texts = [(place, None) for place in places.get("text", places.get("spare_text", []))[:1]]
    return Layout(dict(places), texts)
