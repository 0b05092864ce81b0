"""What the players of After Dark can do."""

from typing import Literal

from daresay.core.actions import Action
from daresay.games.after_dark.limits import AdultLevel, Gender
from daresay.games.after_dark.state import WORTH, Garment, Pick


class ConfirmAdult(Action, frozen=True, tag="confirm-adult"):
    personal = irreversible = True


class SameAsLastTime(Action, frozen=True, tag="same-as-last-time"):
    """Confirms age and consent too."""

    personal = irreversible = True


class ChooseLimits(Action, frozen=True):
    """A part that is "same" or None stays as it was. With `old` "keep", so does all that was ruled out."""

    blanks = ("level", "topics", "fits", "old")
    level: AdultLevel | Literal["same"] = "sweet"
    topics: tuple[str, ...] | None = ()
    fits: tuple[Gender, ...] | None = ("woman", "man")
    old: Literal["keep", "forget"] = "forget"


class SetLimits(ChooseLimits, frozen=True, tag="set-limits"):
    personal = irreversible = True


class Dress(Action, frozen=True, tag="dress"):
    personal = irreversible = True
    blanks = ("wearing",)
    wearing: tuple[Garment, ...] = tuple(WORTH)


class AnswerPenalty(Action, frozen=True, tag="answer-penalty"):
    personal = irreversible = True
    agree: bool


class Choose(Action, frozen=True, tag="choose"):
    pick: Pick


class Play(Action, frozen=True, tag="play"):
    pass


class TellTruth(Action, frozen=True, tag="tell-truth"):
    pass


class Announce(Action, frozen=True, tag="announce"):
    reveals = True


class Accept(Action, frozen=True, tag="accept"):
    pass


class Skip(Action, frozen=True, tag="skip"):
    """Pay the partner or, short of tokens, stop to think."""

    reveals = True


class Lose(Action, frozen=True, tag="lose"):
    pass


class Remove(Action, frozen=True, tag="remove"):
    garment: Garment


class EndRound(Action, frozen=True, tag="end-round"):
    pass


class Trade(Action, frozen=True, tag="trade"):
    aside = anytime = personal = True
    garment: Garment


class DrawAnother(Action, frozen=True, tag="draw-another"):
    aside = survives_undo = True


class ChangeLimits(ChooseLimits, frozen=True, tag="change-limits"):
    aside = anytime = personal = survives_undo = True


class Star(Action, frozen=True, tag="star"):
    aside = survives_undo = True
    starred: bool


class Remember(Action, frozen=True, tag="remember"):
    aside = anytime = personal = survives_undo = True
    remember: bool


class Seal(Action, frozen=True, tag="seal"):
    """Leave the partner some lines, which open at the start of the next evening."""

    aside = anytime = personal = survives_undo = True
    blanks = ("text",)
    text: str = ""


class TearUp(Action, frozen=True, tag="tear-up"):
    aside = anytime = personal = survives_undo = True


class KeepClothesOn(Action, frozen=True, tag="keep-clothes-on"):
    aside = anytime = survives_undo = True


class Stop(Action, frozen=True, tag="stop"):
    aside = anytime = irreversible = True
