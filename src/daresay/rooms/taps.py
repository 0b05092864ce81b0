"""Whether a tap counts."""

from typing import Any

from msgspec import Struct

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.rooms.views.offers import Offer


class Tap(Struct, eq=False):
    device: int
    rev: int  # what the device was showing
    id: str
    answers: dict[str, Any] | None


class TapGuard:
    """A tap must be on offer, and no older than the decision or than its device's last one."""

    def __init__(self, decision_opened: int) -> None:
        self.decision_opened = decision_opened
        self.last_acted: dict[int, int] = {}

    def accept(self, tap: Tap, offer: Offer | None, rev: int) -> Offer:
        if offer and offer.action.anytime:
            return offer
        if tap.rev > rev:
            raise Refused("malformed", say("That tap names a moment that the game has not reached."))
        if tap.rev < self.last_acted.get(tap.device, 0):
            raise Refused("stale", say("Your first tap counted, so this one did not."))
        if tap.rev < self.decision_opened:
            raise Refused("stale", say("The game had moved on before that tap arrived."))
        if offer is None:
            raise Refused("not_now", say("That is not one of your moves right now."))
        return offer
