"""Opening a room that locks: with its PIN or, while it has none, with everybody's name and a new PIN."""

import time
from collections.abc import Collection, Sequence
from typing import Any

from msgspec.structs import replace

from daresay.core.history import for_all
from daresay.core.message import say, say_count
from daresay.core.refusal import Refused
from daresay.core.text_input import same_name
from daresay.rooms.credentials import hash_pin, pin_matches
from daresay.rooms.record import Device, RoomRecord, WrongGuesses
from daresay.rooms.state import RoomState

_FREE_GUESSES = 5
_FIRST_WAIT = 30
_LONGEST_WAIT = 15 * 60
_FORGIVEN_AFTER = 24 * 3600
_UNLOCKINGS_KEPT = 8


def count_a_guess(room: RoomState, device: int) -> RoomState:
    """As wrong, before it is checked, so that sending many at once or closing the app gains nothing."""
    now, others = int(time.time()), forgive(room, device).record.wrong_guesses
    last = next((each for each in room.record.wrong_guesses if each not in others), None)
    waited = abs(now - last.at) if last else 0  # the clock may have been set back
    wrong = last.count if last and waited < _FORGIVEN_AFTER else 0
    wait = min(_FIRST_WAIT * 2 ** max(0, wrong - _FREE_GUESSES), _LONGEST_WAIT) - waited
    if wrong >= _FREE_GUESSES and wait > 0:
        why = say_count(
            "Too many wrong guesses. Try again in {count} second.",
            "Too many wrong guesses. Try again in {count} seconds.",
            wait,
        )
        raise Refused("too_fast", why)
    return room.with_record(wrong_guesses=(*others, WrongGuesses(_guesser(room, device), wrong + 1, now)))


def forgive(room: RoomState, device: int) -> RoomState:
    others = (each for each in room.record.wrong_guesses if each.device != _guesser(room, device))
    return room.with_record(wrong_guesses=tuple(others))


def _guesser(room: RoomState, device: int) -> int | None:
    return device if room.record.has(device) else None


def locked(record: RoomRecord[Any]) -> Refused:
    if record.pin:
        return Refused("locked", say("This game is locked. Type its PIN."))
    return Refused("locked_by_names", say("This game is locked. Type the players’ names."))


async def check(record: RoomRecord[Any], pin: str, names: Sequence[str]) -> None:
    if record.pin:
        if not await pin_matches(pin, record.pin):
            raise Refused("wrong_pin", say("That is not the PIN."))
    elif len(names) != len(record.present) or not all(
        any(same_name(name, person.name) for name in names) for person in record.present.values()
    ):
        raise Refused("wrong_pin", say("Those are not the players’ names."))


async def pin_from_now_on(record: RoomRecord[Any], pin: str) -> str:
    """Hashed."""
    if not (record.pin or pin):
        raise Refused("needs_pin", say("Now choose a PIN for this game."))
    return record.pin or await hash_pin(pin)


async def replace_pin(room: RoomState, device: int, pin: str, online: Collection[int]) -> RoomState:
    """Only with both inside, so that neither is locked out behind their back."""
    if any(person.device not in online for person in room.record.present.values()):
        raise Refused("not_now", say("Your partner must have the game open too, to be told of a new PIN."))
    knocks = tuple(replace(knock, knows_pin=False) for knock in room.record.knocks)
    others = tuple(number for number, person in room.record.present.items() if person.device != device)
    room = room.with_record(pin=await hash_pin(pin), pin_is_news_to=others, wrong_guesses=(), knocks=knocks)
    return room.telling(for_all(say("A new PIN was set.")))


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
