"""What the players of After Dark can do."""

from daresay.core.actions import Action
from daresay.games.after_dark.limits import AdultLevel, Gender
from daresay.games.after_dark.state import WORTH, Garment, Pick


class ConfirmAdult(Action, frozen=True):
    personal = lasting = True


class SetLimits(Action, frozen=True):
    personal = lasting = True
    blanks = ("level", "topics", "fits")
    level: AdultLevel = "sweet"
    topics: tuple[str, ...] = ()
    fits: tuple[Gender, ...] = ("woman", "man")


class Dress(Action, frozen=True):
    personal = lasting = True
    blanks = ("wearing",)
    wearing: tuple[Garment, ...] = tuple(WORTH)


class AnswerPenalty(Action, frozen=True):
    personal = lasting = True
    agree: bool


class Choose(Action, frozen=True):
    pick: Pick


class Play(Action, frozen=True):
    pass


class TellTruth(Action, frozen=True):
    pass


class Announce(Action, frozen=True):
    reveals = True


class Accept(Action, frozen=True):
    pass


class Skip(Action, frozen=True):
    """Pay the partner or, short of tokens, stop to think."""

    reveals = True


class Lose(Action, frozen=True):
    pass


class Remove(Action, frozen=True):
    garment: Garment


class EndRound(Action, frozen=True):
    pass


class Trade(Action, frozen=True):
    aside = anytime = personal = True
    garment: Garment


class DrawAnother(Action, frozen=True):
    aside = lasting = True


class KeepClothesOn(Action, frozen=True):
    aside = anytime = lasting = True


class Stop(Action, frozen=True):
    aside = anytime = lasting = True
