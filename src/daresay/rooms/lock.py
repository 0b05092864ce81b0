"""Opening a room that locks: with its PIN or, while it has none, with everybody's name and a new PIN."""

import math
import time
from collections.abc import Hashable, Sequence
from typing import Any

from msgspec.structs import replace

from daresay.core.message import say, say_count
from daresay.core.refusal import Refused
from daresay.core.text_input import same_name
from daresay.rooms.credentials import hash_pin, pin_matches
from daresay.rooms.record import Device, RoomRecord
from daresay.rooms.state import RoomState

_FREE_GUESSES = 5
_FIRST_WAIT = 30
_LONGEST_WAIT = 15 * 60
_FORGIVEN_AFTER = 24 * 3600
_UNLOCKINGS_KEPT = 8


class Guesses:
    """Wrong guesses, and the wait that doubles with each. They outlast a room's time in memory."""

    def __init__(self) -> None:
        self._wrong: dict[Hashable, tuple[int, float]] = {}

    def attempt(self, guesser: Hashable) -> None:
        """Count a guess as wrong before it is checked, so that many sent at once gain nothing."""
        now = time.monotonic()
        self._wrong = {who: last for who, last in self._wrong.items() if now < last[1] + _FORGIVEN_AFTER}
        wrong, when = self._wrong.get(guesser, (0, now))
        wait = when + min(_FIRST_WAIT * 2 ** (wrong - _FREE_GUESSES), _LONGEST_WAIT) - now
        if wrong >= _FREE_GUESSES and wait > 0:
            why = say_count(
                "Too many wrong guesses. Try again in {count} second.",
                "Too many wrong guesses. Try again in {count} seconds.",
                math.ceil(wait),
            )
            raise Refused("too_fast", why)
        self._wrong[guesser] = (wrong + 1, now)

    def forgive(self, guesser: Hashable) -> None:
        self._wrong.pop(guesser, None)


def locked(record: RoomRecord[Any]) -> Refused:
    if record.pin:
        return Refused("locked", say("This game is locked. Type its PIN."))
    return Refused("locked_by_names", say("This game is locked. Type the players’ names."))


async def check(
    guesses: Guesses, record: RoomRecord[Any], device: int, pin: str, names: Sequence[str]
) -> str:
    """The room's PIN, hashed, or a refusal."""
    # Outsiders share one count, so that they cannot lock out those who are inside.
    guesser = (record.code, device if record.has(device) else None)
    guesses.attempt(guesser)
    if record.pin:
        if not await pin_matches(pin, record.pin):
            raise Refused("wrong_pin", say("That is not the PIN."))
    elif len(names) != len(record.present) or not all(
        any(same_name(name, person.name) for name in names) for person in record.present.values()
    ):
        raise Refused("wrong_pin", say("Those are not the players’ names."))
    guesses.forgive(guesser)
    if not (record.pin or pin):
        raise Refused("needs_pin", say("Now choose a PIN for this game."))
    return record.pin or await hash_pin(pin)


def unlock(room: RoomState, device: int, hashed_pin: str, token_digest: str) -> RoomState:
    """Give a device one more token. One at the door has now shown that it knows the PIN."""
    record = room.record

    def with_token(known: Device) -> Device:
        first, *later = known.token_digests
        return replace(known, token_digests=(first, *later[1 - _UNLOCKINGS_KEPT :], token_digest))

    if (knock := record.knock_of(device)) and knock.returning:
        room.called(knock.names[0])  # now it may be told that the name is wrong
    return room.with_record(
        pin=hashed_pin,
        devices=tuple(with_token(each) if each.id == device else each for each in record.devices),
        knocks=tuple(
            replace(each, device=with_token(each.device), knows_pin=True) if each is knock else each
            for each in record.knocks
        ),
    )
