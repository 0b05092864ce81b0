"""What has happened, as it is told."""

from typing import ClassVar

from msgspec import Struct

from daresay.core.message import Message

HISTORY_LINES = 6


class Event(Struct, frozen=True, tag_field="event", gc=False):
    """Something that happened, in the past tense. Every device is told, so it holds no secret.

    Its `tag` is its name on the wire.
    """

    completes_a_dare: ClassVar[bool] = False  # so that its cheers count


class Line(Struct, frozen=True, array_like=True, gc=False):
    """A line of history. One about a person may be put another way on their own phone."""

    told: Message
    person: int | None
    to_them: Message | None

    def to(self, you: int | None) -> Message:
        return self.to_them if you == self.person and you is not None and self.to_them else self.told


def for_all(told: Message) -> Line:
    return Line(told, None, None)
