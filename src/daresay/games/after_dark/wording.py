"""After Dark in sentences: what to do now, and the history."""

from daresay.core.rules import Event
from daresay.core.words import count, listed
from daresay.games.after_dark import events
from daresay.games.after_dark.selector import TIMES, WHEEL
from daresay.games.after_dark.state import (
    HIGHEST_COUNT,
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
