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


class SetLimits(Action, frozen=True, tag="set-limits"):
    personal = irreversible = True
    blanks = ("level", "topics", "fits")
    level: AdultLevel = "sweet"
    topics: tuple[str, ...] = ()
    fits: tuple[Gender, ...] = ("woman", "man")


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


class ChangeLimits(Action, frozen=True, tag="change-limits"):
    """On a shared phone the old limits are not shown, so the new ones may be added to them."""

    aside = anytime = personal = survives_undo = True
    blanks = ("level", "topics", "fits", "old")
    level: AdultLevel | Literal["same"]
    topics: tuple[str, ...]
    fits: tuple[Gender, ...]
    old: Literal["keep", "forget"] = "forget"


class Star(Action, frozen=True, tag="star"):
    aside = survives_undo = True
    starred: bool


class Remember(Action, frozen=True, tag="remember"):
    aside = anytime = personal = survives_undo = True
    remember: bool


class KeepClothesOn(Action, frozen=True, tag="keep-clothes-on"):
    aside = anytime = survives_undo = True


class Stop(Action, frozen=True, tag="stop"):
    aside = anytime = irreversible = True
