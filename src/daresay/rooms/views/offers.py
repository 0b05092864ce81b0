"""An action as a device is offered it. A tap is accepted only if it is on offer."""

from functools import lru_cache

from msgspec import Raw, Struct

from daresay.core.actions import Action, action_id
from daresay.core.labels import Blank, Group, Label
from daresay.core.language import Language
from daresay.core.message import Message, say
from daresay.core.people import Actor
from daresay.rooms.views.encoding import encode


class Offer(Struct, frozen=True, gc=False):
    id: str
    action: Action
    actor: Actor | None  # whose action it is, if it is the game's and not the room's
    aside: bool
    label: Label


class Button(Struct, omit_defaults=True):
    """An offer on the wire. See docs/api.md."""

    id: str
    label: Message
    caption: Message | None = None
    stake: Message | None = None
    tone: str = ""
    warning: Message | None = None
    group: str | Message = ""
    title: Message | None = None
    about: str = ""
    picture: str = ""
    blanks: tuple[Blank, ...] = ()


def offer(action: Action, label: Label, actor: Actor | None = None, *, aside: bool | None = None) -> Offer:
    id = f"{action_id(action)}@{actor}" if action.personal else action_id(action)
    return Offer(id, action, actor, action.aside if aside is None else aside, label)


# The same few buttons come round turn after turn.
@lru_cache(maxsize=4096)
def button(id: str, label: Label, language: Language) -> Raw:
    whole = say("{action}: {stake}", action=label.text, stake=label.stake) if label.stake else label.text
    wire = Button(
        id,
        whole,
        caption=label.text if label.stake else None,
        stake=label.stake,
        tone=label.tone,
        warning=label.warning,
        group=label.title if label.group is Group.FOLDED and label.title else label.group.value,
        title=label.title,
        about=label.about,
        picture=label.picture,
        blanks=label.blanks,
    )
    return encode(wire, language)
