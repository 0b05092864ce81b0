"""How much one visitor may ask of a server. Forty guests behind one address stay far below all of these."""

from collections.abc import Iterable

import msgspec
from msgspec import Struct

from daresay.core.message import say
from daresay.core.refusal import Refused


class ServerLimits(Struct, frozen=True):
    message_bytes: int = 4096
    messages_per_10_seconds: int = 3000
    refusals_per_10_seconds: int = 100
    wrong_codes_per_10_minutes: int = 100
    rooms_per_hour: int = 200
    deck_requests_per_minute: int = 120
    estimates_per_minute: int = 120
    cards_sent_in_per_hour: int = 100
    cheers_per_second: int = 4
    devices_per_room: int = 50
    tabs_per_device: int = 8
    host_wait_seconds: int = 20
    idle_room_seconds: int = 300
    shared_decks: int = 50  # the only one that may be 0


def read_limits(settings: Iterable[str]) -> ServerLimits:
    """Limits from an operator's `name=number` settings."""
    known = msgspec.structs.asdict(ServerLimits())
    for setting in settings:
        name, _, number = setting.partition("=")
        name = name.strip().replace("-", "_")
        if name not in known:
            why = say("There is no limit called “{name}”. There are {names}.", name=name, names=tuple(known))
            raise Refused("bad_limit", why)
        if not number.strip().isdecimal() or not (int(number) or name == "shared_decks"):
            example = f"{name}={known[name]}"
            why = say(
                "The limit {name} needs a whole number above 0, as in {example}.", name=name, example=example
            )
            raise Refused("bad_limit", why)
        known[name] = int(number)
    return ServerLimits(**known)
