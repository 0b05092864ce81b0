"""What a player can do, and how a game puts it into words."""

import re
from functools import lru_cache
from typing import Any, ClassVar, Literal, Self

import msgspec
from msgspec import Struct

from daresay.core.refusal import Refused


class Action(Struct, frozen=True, gc=False):
    """A verb. Its class says how rooms treat it, so that they need not know any game."""

    aside: ClassVar[bool] = False  # listed apart from the moves that carry play forward
    anytime: ClassVar[bool] = False  # never too late, and never hidden behind a cover
    together: ClassVar[bool] = False  # one tap counts for every seat on the device
    personal: ClassVar[bool] = False  # on a shared device each seat has its own
    lasting: ClassVar[bool] = False  # no undo goes back past it
    reveals: ClassVar[bool] = False  # shows a secret, so that its player cannot take it back
    blanks: ClassVar[tuple[str, ...]] = ()  # fields that the player fills in

    def filled(self, answers: dict[str, Any]) -> Self:
        """This action with the player's answers in its blanks."""
        if not answers:
            return self
        if unknown := answers.keys() - set(self.blanks):
            raise Refused("malformed", f"That move does not ask for “{min(unknown)[:40]}”.")
        try:
            return msgspec.convert(msgspec.structs.asdict(self) | answers, type(self))
        except msgspec.ValidationError as error:
            raise Refused("malformed", f"That answer does not fit the move: {error}.") from None


@lru_cache(maxsize=1024)
def action_id(action: Action) -> str:
    """`JudgeAnswer(right=True)` is `judge-answer:true`. What is in the blanks makes no difference."""
    verb = re.sub(r"(?<=[a-z])(?=[A-Z])", "-", type(action).__name__)
    fixed = [str(getattr(action, name)) for name in action.__struct_fields__ if name not in action.blanks]
    return ":".join([verb, *fixed]).lower()


class Choice(Struct, frozen=True):
    value: str
    label: str
    chosen: bool = False


class Blank(Struct, frozen=True):
    """A question that the browser and the terminal ask before they send an action."""

    name: str
    question: str
    takes: Literal["text", "one", "many"]
    choices: tuple[Choice, ...] = ()


class Label(Struct, frozen=True, gc=False):
    """An action in words."""

    text: str
    stake: str = ""  # what it wins or costs
    tone: Literal["", "main", "good", "bad"] = ""
    warning: str = ""  # to be confirmed first
    group: str = ""  # where a screen puts it: see docs/api.md
    about: str = ""  # the player that it concerns
    blanks: tuple[Blank, ...] = ()
