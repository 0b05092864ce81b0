"""An action as a device is offered it. A tap is accepted only if it is on offer."""

from functools import lru_cache

from msgspec import Raw, Struct

from daresay.core.actions import Action, action_id
from daresay.core.labels import Blank, Group, Label
from daresay.core.language import Language
from daresay.core.message import Message, say
from daresay.core.people import Actor
from daresay.rooms.views.encoding import encode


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
    note: Message | None = None


class Offer:
    __slots__ = ("_buttons", "action", "actor", "aside", "id", "label")

    def __init__(self, action: Action, label: Label, actor: Actor | None, aside: bool) -> None:
        self.id = f"{action_id(action)}@{actor}" if action.personal else action_id(action)
        self.action = action
        self.label = label
        self.actor = actor  # whose action it is, if it is the game's and not the room's
        self.aside = aside
        self._buttons: dict[Language, Raw] = {}

    @property
    def on_the_wire(self) -> Button:
        return _button(self.id, self.label, self.aside)

    def button(self, language: Language) -> Raw:
        if language not in self._buttons:
            self._buttons[language] = encode(self.on_the_wire, language)
        return self._buttons[language]


# The same few offers come round turn after turn.
@lru_cache(maxsize=4096)
def offer(action: Action, label: Label, actor: Actor | None = None, *, aside: bool | None = None) -> Offer:
    return Offer(action, label, actor, action.aside if aside is None else aside)


def _button(id: str, label: Label, aside: bool) -> Button:
    group = label.group if label.group or aside else Group.MAIN
    return Button(
        id,
        say("{action}: {stake}", action=label.text, stake=label.stake) if label.stake else label.text,
        caption=label.text if label.stake else None,
        stake=label.stake,
        tone=label.tone,
        warning=label.warning,
        group=label.title if group is Group.FOLDED and label.title else group.value,
        title=label.title,
        about=label.about,
        picture=label.picture,
        blanks=label.blanks,
        note=label.note,
    )
