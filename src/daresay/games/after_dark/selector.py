"""The Selector: a wheel of twenty."""

from typing import Literal

from msgspec import Struct

from daresay.core.message import Message, say


class Slice(Struct, frozen=True):
    kind: Literal["truth", "dare", "strip"]
    times: int = 1


TRUTH, DARE, STRIP = Slice("truth"), Slice("dare"), Slice("strip")
DOUBLE_TRUTH, DOUBLE_DARE = Slice("truth", 2), Slice("dare", 2)
TRIPLE_TRUTH, TRIPLE_DARE = Slice("truth", 3), Slice("dare", 3)

NAMES = {
    TRUTH: say("Truth"),
    DARE: say("Dare"),
    STRIP: say("Strip"),
    DOUBLE_TRUTH: say("Double Truth"),
    DOUBLE_DARE: say("Double Dare"),
    TRIPLE_TRUTH: say("Triple Truth"),
    TRIPLE_DARE: say("Triple Dare"),
}


def name_of(result: Slice, *, clothes_on: bool) -> Message:
    return say("Forfeit") if clothes_on and result == STRIP else NAMES[result]


WHEEL = (
    *(TRUTH, DARE, STRIP, DOUBLE_TRUTH, DARE, STRIP, TRUTH, DOUBLE_DARE, STRIP, TRIPLE_TRUTH),
    *(DARE, TRUTH, STRIP, DOUBLE_DARE, TRUTH, STRIP, DARE, DOUBLE_TRUTH, STRIP, TRIPLE_DARE),
)
