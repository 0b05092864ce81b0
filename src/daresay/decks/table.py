"""A grid of cells, from a spreadsheet or from anything drawn like one."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from daresay.core.refusal import Refused
from daresay.decks.headings import Heading, exact_heading
from daresay.decks.limits import MAX_CARDS, check_count
from daresay.decks.names import KINDS, TEXT_ROLES, plain, role_of
from daresay.decks.outline import outline_rows
from daresay.decks.rows import Row

# The rows that hold something, each with its number.
Grid = list[tuple[int, Sequence[str]]]

HEADER_WITHIN = 40

_TOO_WIDE = "This row has more cells than the header. Put quotes round any text that holds the separator."


def grid_of(lines: Iterable[tuple[int, Sequence[str]]]) -> Grid:
    most = MAX_CARDS + HEADER_WITHIN
    grid = list(islice(((number, cells) for number, cells in lines if "".join(cells).strip()), most + 1))
    check_count(len(grid), most)
    return grid


def known_columns(cells: Sequence[str]) -> int:
    """How much a row looks like a header, which must at least name the text."""
    roles = [role for cell in cells if cell and (role := role_of(cell))]
    return len(roles) if any(role in TEXT_ROLES for role in roles) else 0


def find_header(grid: Grid) -> int | None:
    """The header's place in the grid. A title such as "Dares" gives way to a fuller header below it."""
    top = [cells for _, cells in grid[:HEADER_WITHIN]]
    scores = [known_columns(cells) for cells in top]
    for least in (2, 1):
        for index, score in enumerate(scores):
            if score >= least and not _is_a_card(top, index):
                return index
    return None


def table_rows(grid: Grid, under: Heading) -> Iterator[Row]:
    header = find_header(grid)
    if header is not None and not _is_list(grid, header):
        return _under_header(grid[header][1], grid[header + 1 :], under)
    if any(_filled(cells) > 1 for _, cells in grid):
        raise Refused(
            "no_header", "No header was found. Name the columns in the first row: kind, text, answer, level."
        )
    return outline_rows([(number, "".join(cells)) for number, cells in grid], under)


def _is_a_card(top: list[Sequence[str]], index: int) -> bool:
    """Beside other words, "dare" in a column that also holds "truth" is a card's kind and no header."""
    cells = top[index]
    if known_columns(cells) == _filled(cells) or known_columns(cells) > 2:
        return False
    others = [other for other in top if other is not cells and _filled(other) > 1]
    return any(
        plain(cell) in KINDS and any(place < len(other) and plain(other[place]) in KINDS for other in others)
        for place, cell in enumerate(cells)
    )


def _filled(cells: Sequence[str]) -> int:
    return sum(1 for cell in cells if cell.strip())


def _is_list(grid: Grid, header: int) -> bool:
    """A single column under "Truths" may go on to "Dares"."""
    return bool(exact_heading("".join(grid[header][1]))) and all(_filled(cells) == 1 for _, cells in grid)


def _under_header(header: Sequence[str], body: Grid, outer: Heading) -> Iterator[Row]:
    columns, width, under = tuple(header), len(header), outer
    sectioned = not any(role_of(column) in ("kind", "answer", "correct") for column in columns)
    for number, cells in body:
        if cells == header:  # two tables joined end to end
            continue
        if sectioned and _filled(cells) == 1 and (section := exact_heading("".join(cells))):
            under = section.within(outer)
        elif len(cells) < width:
            yield Row(number, columns, [*cells, *[""] * (width - len(cells))], under)
        else:
            yield Row(number, columns, cells, under, flaw=_TOO_WIDE if "".join(cells[width:]).strip() else "")
