"""What a player can do."""

from typing import Any, ClassVar, Self

import msgspec
from msgspec import Struct

from daresay.core.message import say
from daresay.core.refusal import Refused


class Action(Struct, frozen=True, gc=False, tag_field="action"):
    """A verb. Its `tag` is its name on the wire, and its flags tell rooms how to treat it."""

    aside: ClassVar[bool] = False  # listed apart from the moves that carry play forward
    anytime: ClassVar[bool] = False  # never too late, and never hidden behind a cover
    for_all_seats: ClassVar[bool] = False  # one tap counts for everyone on the device
    at_once: ClassVar[bool] = False  # everyone taps together, so taps that arrive together share a save
    personal: ClassVar[bool] = False  # on a shared device each person has their own
    irreversible: ClassVar[bool] = False  # no undo goes back past it
    survives_undo: ClassVar[bool] = False  # an undo takes back the move before it; see `Rules.rewind`
    reveals: ClassVar[bool] = False  # shows a secret, so that its player cannot take it back
    comes_back: ClassVar[bool] = False  # asking for one's seat back, or joining again, says this too
    passes_over: ClassVar[bool] = False  # goes on without the awaited: a guest may only while they are away
    closes_a_ballot: ClassVar[bool] = False  # while it is on offer, nobody is played for
    vets: ClassVar[bool] = False  # the host's, on the one phone that reads what guests have written
    needs_no_secret: ClassVar[bool] = False  # stays on offer while its player's secret is covered
    blanks: ClassVar[tuple[str, ...]] = ()  # fields that the player fills in

    def filled(self, answers: dict[str, Any]) -> Self:
        """This action with the player's answers in its blanks."""
        if unknown := answers.keys() - set(self.blanks):
            raise Refused("malformed", say("That move does not ask for “{blank}”.", blank=min(unknown)[:40]))
        try:
            return msgspec.convert(msgspec.structs.asdict(self) | answers, type(self))
        except msgspec.ValidationError as error:
            raise Refused(
                "malformed", say("That answer does not fit the move: {cause}.", cause=str(error))
            ) from None


def action_id(action: Action) -> str:
    """Such as `judge-answer:true`. What is in the blanks makes no difference."""
    fixed = [str(getattr(action, name)) for name in action.__struct_fields__ if name not in action.blanks]
    return ":".join([str(action.__struct_config__.tag), *fixed]).lower()


def not_open() -> Refused:
    return Refused("not_now", say("That move is not open to you right now."))
