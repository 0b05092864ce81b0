"""After Dark in words: buttons, prompts and the history. Buttons use the rulebook's own."""

from daresay.core.actions import Action, Blank, Choice, Label
from daresay.core.rules import Event
from daresay.core.words import count, either, listed
from daresay.games.after_dark import actions as do
from daresay.games.after_dark import events
from daresay.games.after_dark.limits import TOPICS
from daresay.games.after_dark.selector import TIMES, WHEEL
from daresay.games.after_dark.state import (
    HIGHEST_COUNT,
    WORTH,
    Choosing,
    Deciding,
    Doing,
    Garment,
    NoCard,
    Over,
    Preparing,
    Skipped,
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
        Choice(garment, f"{garment.capitalize()} ({count(worth, 'token')})", chosen=True) for garment, worth in WORTH.items()
    ),
)
_STEPS = {
    "age": "this game is for adults, and only if you want to.",
    "limits": "set your limits. Nobody else sees them.",
    "wardrobe": "what are you wearing?",
    "penalty": "do you agree to this penalty for the loser?",
}
_ENDINGS = {
    "strip": "had to strip and had too little left",
    "tokens": "had to pay and could not",
    "counter": f"would have taken the Round Counter past {HIGHEST_COUNT}",
}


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
            return Label("I can’t pay", "you lose the game", "bad", "Give up, and lose the game?")
        case do.Remove(garment), _:
            return Label(garment.capitalize(), group="many")
        case do.EndRound(), _:
            return Label("End Round", f"{state.player.name} goes again" if state.counter > 1 else "", "main")
        case do.Trade(garment), _:
            return Label(
                f"Trade {player.name}’s {garment}",
                f"get {count(WORTH[garment], 'token')}",
                group="Trade a garment",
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


def prompt(state: State, seat: int | None) -> str:
    names = [player.name for player in state.players]
    acting = seat is not None
    match state.phase:
        case Preparing() if seat is not None:
            return f"{names[seat]}, {_STEPS[state.players[seat].step]}"
        case Preparing():
            return f"Next, in private: {listed([p.name for p in state.players if p.step != 'ready'])}."
        case Choosing(None):
            name = state.player.name
            return f"{name}: Truth, Dare or the Selector?" if acting else f"{name} is choosing."
        case Choosing(pick):
            return f"{state.player.name} plays {'the Selector' if pick == 'selector' else f'a {pick}'}."
        case Deciding() as offer:
            return _deciding(offer, names, acting)
        case Doing(card, _, doer):
            deed = "tells the truth" if card.kind == "truth" else "does the dare"
            return f"{names[doer]} {deed}. Take your time."
        case Skipped(_, _, skipper):
            return f"{names[skipper]} skipped this dare."
        case Stripping(stripper, owed):
            verb = "give up" if state.options.clothes_on else "take off"
            what = f"{verb} {count(owed, 'garment')}"
            return (
                f"Strip! {names[stripper]}, {what}." if acting else f"Strip! {names[stripper]} is to {what}."
            )
        case NoCard(kind):
            return f"No {kind} is left that suits you both. End the round for free, or stop here."
        case Over(None):
            return "You stopped. Nobody loses, and there is no penalty."
        case Over(int(loser), reason):
            return f"{names[loser]} {_ENDINGS[reason]}."
    raise AssertionError(state.phase)


def _deciding(offer: Deciding, names: list[str], acting: bool) -> str:
    name = names[offer.seat]
    if offer.short:
        return (
            f"{name}, trade garments for tokens, go ahead after all, or lose."
            if acting
            else f"{name} is deciding."
        )
    if offer.hidden:
        dared = names[partner(offer.seat)]
        return (
            f"{name}, will you dare {dared} to do this?"
            if acting
            else f"This dare is for {name}’s eyes first."
        )
    if offer.announced:
        return f"{name}, you are dared." if acting else f"{name} is dared."
    return f"{name}, will you tell?" if acting else f"Will {name} tell?"


def narrate(state: State, event: Event) -> str | None:
    name = state.players[getattr(event, "seat", state.mover)].name
    match event:
        case events.Began():
            return f"{name} goes first."
        case events.Named(_, kind):
            return f"{name} chose {kind.capitalize()}."
        case events.Spun(_, stop):
            return f"{name} spun {TIMES[WHEEL[stop].times]}{WHEEL[stop].kind.capitalize()}."
        case events.WentThrough(_, kind):
            return f"{name} {'chose to tell' if kind == 'truth' else 'accepted the dare'}."
        case events.Announced():
            return f"{name} announced the dare."
        case events.Paid(_, tokens):
            return f"{name} skipped and paid {count(tokens, 'token')}."
        case events.Removed(_, garment, tokens):
            return _removed(name, garment, tokens)
        case events.Redrawn():
            return "Another card was drawn."
        case events.ClothesKeptOn():
            return "Clothes stay on from here."
        case events.WentAgain():
            return f"The counter drops to {state.counter}, and {name} goes again."
        case events.Ended(reason):
            return "The game was stopped." if reason == "stopped" else "The game is over."
    raise AssertionError(event)


def _removed(name: str, garment: Garment, tokens: int) -> str:
    if tokens:
        return f"{name} traded the {garment} for {count(tokens, 'token')}."
    return f"{name} gave up the {garment}."
