"""The one exception that reaches a person."""


class Refused(Exception):
    """Something was asked that cannot be done, and nothing changed.

    `message` is a plain sentence for the person who asked; `code` is for programs.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
