"""How much a deck file, and one card, may hold."""

from daresay.core.refusal import Refused

MEGABYTE = 1024 * 1024

MAX_BYTES = 5 * MEGABYTE
MAX_CARDS = 50_000
HEADER_WITHIN = 40  # rows from the top, not counting empty ones
MAX_ROWS = MAX_CARDS + HEADER_WITHIN
MAX_LINES = 3 * MAX_CARDS  # room for an answer and a heading to each card
MAX_DEPTH = 20
MAX_UNPACKED_BYTES = 40 * MEGABYTE
MAX_CELLS = 2_000_000
MAX_READING_SECONDS = 15

MAX_TEXT = 1000
MAX_ANSWER = 300
MAX_TAGS = 20
MAX_TAG = 60
MAX_SECONDS = 3600
MAX_ITEMS = 20
MAX_STRIP = 7


def check_size(data: bytes | bytearray) -> None:
    if len(data) > MAX_BYTES:
        raise Refused("too_big", f"The file is larger than the limit of {MAX_BYTES // MEGABYTE} MB.")


def check_count(count: int, limit: int = MAX_CARDS) -> None:
    if count > limit:
        raise Refused("too_many_cards", f"The file holds more than the limit of {MAX_CARDS:,} cards.")


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise too_deep()


def too_deep() -> Refused:
    return Refused("too_deep", f"The file's nesting is deeper than the limit of {MAX_DEPTH} levels.")
