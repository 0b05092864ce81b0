"""What a device can do to a room, whichever game is in it."""

from typing import Any, Literal

from daresay.core.actions import Action
from daresay.core.cards import Kind


class RoomAction(Action, frozen=True):
    aside = True


class Start(RoomAction, frozen=True, tag="start"):
    aside = False


class Rematch(RoomAction, frozen=True, tag="rematch"):
    pass


class NotYet(RoomAction, frozen=True, tag="not-yet"):
    """Takes back asking for the next evening."""


class SetOptions(RoomAction, frozen=True, tag="set-options"):
    blanks = ("options", "decks")
    options: dict[str, Any] | None = None
    decks: tuple[str, ...] | None = None


class ChooseGame(RoomAction, frozen=True, tag="choose-game"):
    name: str


class EndNight(RoomAction, frozen=True, tag="end-night"):
    pass


class ShuffleTeams(RoomAction, frozen=True, tag="shuffle-teams"):
    pass


class SetTeams(RoomAction, frozen=True, tag="set-teams"):
    anytime = True
    count: int


class SetTime(RoomAction, frozen=True, tag="set-time"):
    anytime = True
    blanks = ("minutes",)
    minutes: Literal["0", "15", "30", "45", "60", "90"] = "0"


class PlayOn(RoomAction, frozen=True, tag="play-on"):
    """Past the time that was set."""

    anytime = True


class Uncover(RoomAction, frozen=True, tag="uncover"):
    aside = False
    person: int


class Cover(RoomAction, frozen=True, tag="cover"):
    anytime = True


class Undo(RoomAction, frozen=True, tag="undo"):
    pass


class AskUndo(RoomAction, frozen=True, tag="ask-undo"):
    pass


class DeclineUndo(RoomAction, frozen=True, tag="decline-undo"):
    pass


class StandIn(RoomAction, frozen=True, tag="stand-in"):
    person: int


class LetIn(RoomAction, frozen=True, tag="let-in"):
    anytime = True
    device: int


class TurnAway(RoomAction, frozen=True, tag="turn-away"):
    anytime = True
    device: int


class AddPlayer(RoomAction, frozen=True, tag="add-player"):
    anytime = True
    blanks = ("name",)
    name: str = ""


class RemovePlayer(RoomAction, frozen=True, tag="remove-player"):
    anytime = True
    name: str


class Rename(RoomAction, frozen=True, tag="rename"):
    anytime = True
    blanks = ("to",)
    name: str
    to: str = ""


class MoveUp(RoomAction, frozen=True, tag="move-up"):
    name: str


class SwitchTeam(RoomAction, frozen=True, tag="switch-team"):
    name: str


class Watch(RoomAction, frozen=True, tag="watch"):
    anytime = True
    name: str
    watching: bool


class Restyle(RoomAction, frozen=True, tag="restyle"):
    anytime = True
    blanks = ("colour", "pawn")
    name: str
    colour: str = ""
    pawn: str = ""


class Mark(RoomAction, frozen=True, tag="mark"):
    anytime = True
    blanks = ("child", "reads")
    name: str
    child: bool | None = None
    reads: bool | None = None


class TakeHost(RoomAction, frozen=True, tag="take-host"):
    anytime = True


class Erase(RoomAction, frozen=True, tag="erase"):
    anytime = True


class SetPin(RoomAction, frozen=True, tag="set-pin"):
    anytime = True
    blanks = ("pin",)
    pin: str = ""


class NotePin(RoomAction, frozen=True, tag="note-pin"):
    """Puts away the news that the partner has replaced it."""

    anytime = True


class StrikeOut(RoomAction, frozen=True, tag="strike-out"):
    """Keep a card that was thrown out from all the host's later games."""

    anytime = True
    nth: int  # of the thrown cards, since an id would give away a private one


class SetDoor(RoomAction, frozen=True, tag="set-door"):
    anytime = True
    open: bool


class HideCode(RoomAction, frozen=True, tag="hide-code"):
    anytime = True
    hidden: bool


class RemoveTv(RoomAction, frozen=True, tag="remove-tv"):
    anytime = True
    device: int


class RuleOut(RoomAction, frozen=True, tag="rule-out"):
    """Where the old topics are not shown, the new ones may be added to them."""

    anytime = True
    blanks = ("topics", "old")
    name: str
    topics: tuple[str, ...] = ()
    old: Literal["keep", "forget"] = "forget"


class WriteCard(RoomAction, frozen=True, tag="write-card"):
    anytime = True
    blanks = ("kind", "text", "writer", "whom")
    kind: Kind
    text: str = ""
    writer: str = ""
    whom: str = ""


Verdict = Literal["allow", "children", "veto"]


class VetCard(RoomAction, frozen=True, tag="vet-card"):
    anytime = True
    blanks = ("topics", "whom")
    card: str
    verdict: Verdict
    topics: tuple[str, ...] = ()
    whom: str | None = None


class WithdrawCard(RoomAction, frozen=True, tag="withdraw-card"):
    anytime = True
    blanks = ("card",)
    card: str = ""


class KeepCards(RoomAction, frozen=True, tag="keep-cards"):
    anytime = True
    blanks = ("name",)
    name: str = ""
