"""An action as a device is offered it. A tap is accepted only if it is on offer."""

from functools import lru_cache

import msgspec
from msgspec import Raw, Struct

from daresay.core.actions import Action, Blank, Label, action_id


class Button(Struct, omit_defaults=True):
    """An offer on the wire. `label` is whole; it ends with `stake`, if there is one."""

    id: str
    label: str
    stake: str = ""
    tone: str = ""
    warning: str = ""
    group: str = ""
    about: str = ""
    blanks: tuple[Blank, ...] = ()


class Offer(Struct, frozen=True, gc=False):
    id: str
    action: Action
    seat: int | None  # whose action it is, if it is the game's and not the room's
    aside: bool
    button: Raw


# The same few offers come round turn after turn.
@lru_cache(maxsize=4096)
def offer(action: Action, label: Label, seat: int | None = None, *, aside: bool | None = None) -> Offer:
    id = f"{action_id(action)}@{seat}" if action.personal else action_id(action)
    text = f"{label.text}: {label.stake}" if label.stake else label.text
    button = Button(id, text, label.stake, label.tone, label.warning, label.group, label.about, label.blanks)
    return Offer(id, action, seat, action.aside if aside is None else aside, Raw(msgspec.json.encode(button)))
