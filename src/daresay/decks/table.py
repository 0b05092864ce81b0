"""A grid of cells, from a spreadsheet or from anything drawn like one."""

import re
from collections.abc import Iterator

from daresay.core.message import say
from daresay.decks.headings import Heading, adult_sign, exact_heading, heading, is_a_remark, is_like_a_heading
from daresay.decks.options import SKIP, ImportOptions
from daresay.decks.roles import TEXT_ROLES, role_of
from daresay.decks.rows import HEADER, HEADING, NOTE, REMARK, Row
from daresay.decks.text import plain
from daresay.decks.vocabulary import KINDS

Grid = list[tuple[int, list[str]]]  # the rows that hold something, each with its number

TOP = 40  # the rows among which a header is looked for

_NO_NAME = re.compile(r"[?.!]$|^[\d.,]+$|(?:\s\S+){3}")
_TOO_WIDE = say(
    "This row has more cells than the header. Put quotes round any text that holds the separator."
)


def filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def known_header(grid: Grid) -> tuple[int, int]:
    """The place of a header that names the text, and how many of its names we know: none if there is none."""
    top = [cells for _, cells in grid[:TOP]]
    kinds = [{at for at, cell in enumerate(cells[:TOP]) if plain(cell) in KINDS} for cells in top]
    known = {}
    for index, cells in enumerate(top):
        roles = [role for cell in cells if not cell.endswith("?") and (role := role_of(cell))]
        # Beside other words, "dare" in a column that also holds "truth" is a card's kind.
        sharing = sum(filled(other) > 1 and bool(kinds[index] & kinds[at]) for at, other in enumerate(top))
        if any(role in TEXT_ROLES for role in roles) and (sharing < 2 or len(roles) >= min(3, filled(cells))):
            known[index] = len(roles)
    # A title such as "Dares" gives way to a fuller header below it.
    return max(known.items(), key=lambda each: (each[1] > 1, filled(top[each[0]]) > 1), default=(0, 0))


def table_rows(grid: Grid, outer: Heading, options: ImportOptions) -> Iterator[Row]:
    """Columns go by their names in the header, or else by their places: #1, #2."""
    place = _header_place(grid, options.header)
    header = grid[place][1] if place >= 0 else []
    names: dict[str, str] = {}
    for at in range(max(len(cells) for _, cells in grid)):
        name = "".join(header[at : at + 1])[:200] or f"#{at + 1}"
        names[f"{name} (#{at + 1})" if name in names else name] = ""
    may_overflow = not header or set(options.columns[len(header) :]) - {SKIP}
    rows_are_full = 3 * sum(filled(cells) > 1 for _, cells in grid) > 2 * len(grid)
    under, named = outer, filled(header)
    for index, (number, cells) in enumerate(grid):
        row = Row(number, {**names} if index == 0 else {}, under)  # the first gives the columns their order
        width = filled(cells)
        alone = "".join(cells) if width == 1 else ""
        if index == place or (cells == header and index > place):  # as where two tables were joined
            row.left_out, outer = HEADER, under
        elif alone and (exact_heading(alone) or (rows_are_full and is_like_a_heading(alone))):
            row.left_out, under = HEADING, heading(alone).within(outer)
        elif alone and is_a_remark(alone):
            row.left_out, under = REMARK, Heading(adult=adult_sign(alone)).within(under)
        elif index < place or (width < named and "".join(cells).isdigit()):
            row.left_out = NOTE  # a title, or a row that a template has numbered and nobody has filled in
            under = under.within(Heading(rating=adult_sign(" ".join(cells))))
        else:
            row.cells |= {name: cell for name, cell in zip(names, cells, strict=False) if cell}
            row.flaw = _TOO_WIDE if any(cells[len(header) :]) and not may_overflow else None
        row.line = " | ".join(filter(None, cells)) if row.left_out else ""
        yield row


def _header_place(grid: Grid, has_header: bool | None) -> int:
    place, known = known_header(grid)
    if not known:
        place = next((index for index, (_, cells) in enumerate(grid[:TOP]) if filled(cells) > 1), 0)
    # In any language, names are short, and are neither sentences nor numbers.
    cells = [cell for cell in grid[place][1] if cell]
    unlike = " " in cells[0] or any(_NO_NAME.search(cell) or plain(cell) in KINDS for cell in cells)
    columns = zip(*(cells for _, cells in grid[place:][:TOP]), strict=False)
    numbered = any(top[:1].isalpha() and rest[1:] and all(map(str.isdigit, rest)) for top, *rest in columns)
    if has_header is None:
        has_header = bool(known) or not unlike or numbered
    return place if has_header else -1
