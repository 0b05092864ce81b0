"""The buttons of After Dark, in the rulebook's words and with their price."""

from daresay.core.actions import Action, Blank, Choice, Label
from daresay.core.words import count, either
from daresay.games.after_dark import actions as do
from daresay.games.after_dark.limits import TOPICS
from daresay.games.after_dark.selector import TIMES
from daresay.games.after_dark.state import (
    HIGHEST_COUNT,
    WORTH,
    Choosing,
    Deciding,
    Preparing,
    State,
    Stripping,
    partner,
)

_LEVEL = Blank(
    "level",
    "How far may the cards go?",
    "one",
    (
        Choice("sweet", "Sweet: warm and affectionate", chosen=True),
        Choice("flirty", "Flirty: teasing and kisses"),
        Choice("steamy", "Steamy: slow and sensual, never explicit"),
    ),
)
_FITS = Blank(
    "fits",
    "A few cards are written for one gender. Which fit you?",
    "many",
    (Choice("woman", "Cards for a woman", chosen=True), Choice("man", "Cards for a man", chosen=True)),
)
_WEARING = Blank(
    "wearing",
    "Untick what you are not wearing, and get its worth in tokens.",
    "many",
    tuple(
        Choice(garment, f"{garment.capitalize()} ({count(worth, 'token')})", chosen=True)
        for garment, worth in WORTH.items()
    ),
)


def label(state: State, seat: int, action: Action) -> Label:
    player = state.players[seat]
    match action, state.phase:
        case do.ConfirmAdult(), _:
            return Label("I am 18 or over, and I want to play", tone="main")
        case do.SetLimits(), Preparing(topics):
            choices = tuple(Choice(topic, TOPICS.get(topic, topic.capitalize())) for topic in topics)
            off_limits = Blank("topics", "Tick anything that is off limits.", "many", choices)
            return Label("Keep these limits", tone="main", blanks=(_LEVEL, off_limits, _FITS))
        case do.Dress(), _:
            return Label("That’s what I have on", tone="main", blanks=(_WEARING,))
        case do.AnswerPenalty(agree), _:
            return Label("I agree", tone="main") if agree else Label("Play without a penalty")
        case do.Choose(pick), _:
            return Label(pick.capitalize(), "spin it" if pick == "selector" else "")
        case do.Play(), Choosing("selector"):
            return _spin(state)
        case do.Play(), Choosing(pick):
            return Label("Play", f"draw a {pick}", "main")
        case do.TellTruth(), _:
            return Label("Tell the Truth", "free", "main")
        case do.Announce(), _:
            return Label("Announce the Dare", f"to {state.players[partner(seat)].name}", "main")
        case do.Accept(), Deciding(card) if card.strip > len(player.wearing):
            why = f"It takes {count(card.strip, 'garment')} and you have {len(player.wearing)}."
            return Label("Accept the Dare", "you lose the game", "bad", f"{why} Accept, and lose the game?")
        case do.Accept(), Deciding(card):
            return Label("Accept the Dare", count(card.strip, "garment") if card.strip else "free", "main")
        case do.Skip(), Deciding() as offer:
            lack = f", and you have {player.tokens}" if player.tokens < offer.price else ""
            return Label(
                "Skip the Dare" if offer.announced else "Skip it", count(offer.price, "token") + lack
            )
        case do.Lose(), _:
            return Label("I can’t pay", "you lose the game", warning="Give up, and lose the game?")
        case do.Remove(garment), _:
            return Label(garment.capitalize(), group="many")
        case do.EndRound(), _:
            return Label("End Round", f"{state.player.name} goes again" if state.counter > 1 else "", "main")
        case do.Trade(garment), _:
            return Label(
                f"Trade {player.name}’s {garment}",
                f"get {count(WORTH[garment], 'token')}",
                group="Trade a garment",
                about=player.name,
            )
        case do.DrawAnother(), _:
            return Label("Draw another", "free", group="minor")
        case do.KeepClothesOn(), _:
            warning = "From now on, for you both, garments are only counters and nobody undresses."
            return Label("Keep clothes on", warning=warning, group="minor" if _offers_clothes(state) else "")
        case do.Stop(), _:
            return Label("Stop", "no loser, no penalty", group="stop")
    raise AssertionError(action)


def _offers_clothes(state: State) -> bool:
    # In plain sight when someone is most likely to want it, and in the menu otherwise.
    return isinstance(state.phase, Preparing | Stripping)


def _spin(state: State) -> Label:
    fatal = [] if state.player.wearing else ["Strip"]
    fatal += [TIMES[times].strip() for times in (2, 3) if state.counter + times - 1 > HIGHEST_COUNT]
    return Label("Play", f"a {either(fatal)} loses you the game" if fatal else "spin the Selector", "main")


def cover(state: State, seat: int) -> Label:
    name, other = state.players[seat].name, state.players[partner(seat)].name
    return Label(f"I’m {name}", f"{other} looks away", "main")
