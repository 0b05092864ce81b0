"""The one exception that reaches a person."""

from daresay.core.message import Message


class Refused(Exception):
    """Something was asked that cannot be done, and nothing changed.

    `reason` is a plain sentence for the person who asked; `code` is for programs.
    """

    def __init__(self, code: str, reason: Message) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason

    @property
    def message(self) -> str:
        """The reason in English."""
        return str(self.reason)

    def __str__(self) -> str:
        return self.message
