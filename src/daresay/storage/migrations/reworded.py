"""Built-in cards whose words, and so whose ids, changed with format 3."""

from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path


@cache
def _new_ids() -> dict[str, str]:
    lines = Path(__file__).with_name("reworded_cards.txt").read_text(encoding="ascii").splitlines()
    return dict(line.split() for line in lines)


def reworded(ids: Iterable[str]) -> list[str]:
    """These built-in cards' ids now. The old ones stay too, for games that still have the old words."""
    return [_new_ids()[id] for id in ids if id in _new_ids()]


def former_ids(ids: Collection[str]) -> list[str]:
    return [old for old, new in _new_ids().items() if new in ids]
