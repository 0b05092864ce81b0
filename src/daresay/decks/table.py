"""A grid of cells, from a spreadsheet or from anything drawn like one."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from daresay.core.refusal import Refused
from daresay.decks.headings import Heading, exact_heading
from daresay.decks.limits import HEADER_WITHIN, MAX_ROWS, check_count
from daresay.decks.names import COLUMNS, KINDS, TEXT_ROLES, plain, role_of
from daresay.decks.outline import outline_rows
from daresay.decks.rows import Row, table_row

# The rows that hold something, each with its number.
Grid = list[tuple[int, Sequence[str]]]

_TITLE_ROWS = 3


def grid_of(lines: Iterable[tuple[int, Sequence[str]]]) -> Grid:
    grid = list(islice(((number, cells) for number, cells in lines if "".join(cells).strip()), MAX_ROWS + 1))
    check_count(len(grid), MAX_ROWS)
    return grid


def known_columns(cells: Sequence[str]) -> int:
    """How much a row looks like a header, which must at least name the text."""
    roles = [role for cell in cells if cell and (role := role_of(cell))]
    return len(roles) if any(role in TEXT_ROLES for role in roles) else 0


def find_header(grid: Grid) -> int | None:
    """The header's place in the grid. A title such as "Dares" gives way to a fuller header below it."""
    top = [cells for _, cells in grid[:HEADER_WITHIN]]
    ranks = {
        index: (known_columns(cells) > 1, _filled(cells) > 1)
        for index, cells in enumerate(top)
        if known_columns(cells) and not _is_a_card(cells, top)
    }
    return max(ranks, key=ranks.__getitem__, default=None)


def table_rows(grid: Grid, under: Heading) -> Iterator[Row]:
    header = find_header(grid)
    if all(_filled(cells) == 1 for _, cells in grid):
        # A single column is a list, where "Truths" may go on to "Dares", unless it is headed "text" or such.
        lines = [(number, "".join(cells)) for number, cells in grid]
        if header is None or header > _TITLE_ROWS or lines[header][1].strip().lower() not in COLUMNS:
            return outline_rows(lines, under)
    if header is None:
        raise Refused(
            "no_header", "No header was found. Name the columns in the first row: kind, text, answer, level."
        )
    for _, title in grid[:header]:
        under = (exact_heading("".join(title)) or under).within(under)
    return _under_header(grid[header][1], grid[header + 1 :], under)


def _is_a_card(cells: Sequence[str], top: list[Sequence[str]]) -> bool:
    """Beside other words, "dare" in a column that also holds "truth" is a card's kind and no header."""
    if known_columns(cells) == _filled(cells) or known_columns(cells) > 2:
        return False
    others = [other for other in top if other is not cells and _filled(other) > 1]
    return any(
        plain(cell) in KINDS and any(place < len(other) and plain(other[place]) in KINDS for other in others)
        for place, cell in enumerate(cells)
    )


def _filled(cells: Sequence[str]) -> int:
    return sum(1 for cell in cells if cell.strip())


def _under_header(header: Sequence[str], body: Grid, outer: Heading) -> Iterator[Row]:
    columns, under = tuple(header), outer
    sectioned = not any(role_of(column) in ("kind", "answer", "correct") for column in columns)
    for number, cells in body:
        if cells == header:  # two tables joined end to end
            continue
        if sectioned and _filled(cells) == 1 and (section := exact_heading("".join(cells))):
            under = section.within(outer)
        else:
            yield table_row(number, columns, cells, under)
