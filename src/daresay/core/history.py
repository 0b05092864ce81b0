"""What has happened, as it is told."""

from msgspec import Struct

from daresay.core.message import Message

HISTORY_LINES = 6


class Event(Struct, frozen=True, tag_field="event", gc=False):
    """Something that happened, in the past tense. Every device is told, so it holds no secret.

    Its `tag` is its name on the wire.
    """


class Line(Struct, frozen=True, array_like=True, gc=False):
    """A line of history. One about a seat may be put another way on that seat's own phone."""

    told: Message
    seat: int | None
    to_them: Message | None

    def to(self, you: int | None) -> Message:
        return self.to_them if you == self.seat and you is not None and self.to_them else self.told


def for_all(told: Message) -> Line:
    return Line(told, None, None)
