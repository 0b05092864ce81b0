"""An action as a person is offered it."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from daresay.core.message import Message


class Group(StrEnum):
    """Where a screen puts an offer. See docs/api.md."""

    USUAL = ""  # `MAIN` for an action that carries play forward, and the menu for any other
    MAIN = "main"
    MINOR = "minor"
    IDLE = "idle"
    RARE = "rare"
    MANY = "many"
    STOP = "stop"
    UNDO = "undo"
    ASK = "ask"
    AWAY = "away"
    STYLE = "style"
    MARK = "mark"
    REMOVE = "remove"
    LEAVE = "leave"
    ADD = "add"
    PERSON = "person"
    OPTIONS = "options"
    NEXT_OPTIONS = "next-options"
    TIME = "time"
    TEAMS = "teams"
    GAMES = "games"
    NEXT = "next"
    FOLDED = "folded"


class Choice(Struct, frozen=True):
    value: str
    label: Message
    chosen: bool = False


class Blank(Struct, frozen=True):
    """A question that the browser and the terminal ask before they send an action."""

    name: str
    question: Message
    takes: Literal["text", "one", "many"]
    choices: tuple[Choice, ...] = ()
    longest: int | None = None  # for a text


class Label(Struct, frozen=True, gc=False, cache_hash=True):
    text: Message
    stake: Message | None = None  # what it wins or costs
    tone: Literal["", "main", "good", "bad"] = ""
    warning: Message | None = None  # to be confirmed first
    group: Group = Group.USUAL
    title: Message | None = None  # of the button that a folded offer is behind
    about: str = ""  # the name of the person that it concerns
    picture: str = ""  # which of the game's pictures goes with it
    blanks: tuple[Blank, ...] = ()
    note: Message | None = None  # to be read before deciding, and so kept off the button
