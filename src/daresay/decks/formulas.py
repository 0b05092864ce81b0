"""An apostrophe keeps a spreadsheet from running text as a formula."""

import re

# A spreadsheet set to another separator starts a cell after any semicolon, tab or line break. Text that
# already has apostrophes there gets one more, so that taking one away always gives back what was written.
_CELL_START = r"(?<![^;\t\n])"
_FORMULA = r"(?='*[=+\-@])"
_UNGUARDED = re.compile(_CELL_START + _FORMULA)
_GUARD = re.compile(_CELL_START + "'" + _FORMULA)


def guard(cell: str) -> str:
    return _UNGUARDED.sub("'", cell)


def unguard(cell: str) -> str:
    return _GUARD.sub("", cell) if "'" in cell else cell
