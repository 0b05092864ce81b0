"""How much a deck file may hold."""

from daresay.core.message import say
from daresay.core.refusal import Refused

MEGABYTE = 1024 * 1024

MAX_BYTES = 5 * MEGABYTE
MAX_CARDS = 50_000
MAX_ROWS = 3 * MAX_CARDS  # room for an answer and a heading to each card
MAX_DEPTH = 20


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        most = MAX_BYTES // MEGABYTE
        raise Refused("too_big", say("That is larger than the limit of {most} MB.", most=most))


def check_count(count: int, limit: int = MAX_CARDS) -> None:
    if count > limit:
        reason = say("That is more than the limit of {most} cards.", most=MAX_CARDS)
        raise Refused("too_many_cards", reason)


def too_deep() -> Refused:
    reason = say("That is nested deeper than the limit of {most} levels.", most=MAX_DEPTH)
    return Refused("too_deep", reason)
