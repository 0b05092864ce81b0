"""Each event of After Dark as a line of history: for both, and for the player whom it is about."""

from daresay.core.history import Event, Line, for_all
from daresay.core.message import Message, say, say_count
from daresay.games.after_dark import events, garments, selector
from daresay.games.after_dark.state import State


def narrate(state: State, event: Event) -> Line:
    match event:
        case events.Redrawn():
            return for_all(say("Another card was drawn."))
        case events.ClothesKeptOn():
            return for_all(say("Clothes stay on from here."))
        case events.PenaltySettled(True):
            return for_all(say("You both agreed to the penalty, so it counts."))
        case events.PenaltySettled():
            return for_all(say("The penalty needs you both, so there is none."))
        case events.Ended(reason):
            return for_all(say("The game was stopped.") if reason == "stopped" else say("The game is over."))
    seat = getattr(event, "seat", state.mover)
    told, to_them = _about(state.players[seat].name, event, state)
    return Line(told, seat, to_them)


def _about(name: str, event: Event, state: State) -> tuple[Message, Message]:
    counter, clothes_on = state.counter, state.options.clothes_on
    match event:
        case events.Began():
            return say("{name} goes first.", name=name), say("You go first.")
        case events.Named(_, "truth"):
            return say("{name} chose Truth.", name=name), say("You chose Truth.")
        case events.Named():
            return say("{name} chose Dare.", name=name), say("You chose Dare.")
        case events.Spun(_, stop):
            result = selector.name_of(selector.WHEEL[stop], clothes_on=clothes_on)
            return say("{name} spun {result}.", name=name, result=result), say(
                "You spun {result}.", result=result
            )
        case events.WentThrough(_, "truth"):
            return say("{name} chose to tell.", name=name), say("You chose to tell.")
        case events.WentThrough():
            return say("{name} accepted the dare.", name=name), say("You accepted the dare.")
        case events.Announced():
            return say("{name} announced the dare.", name=name), say("You announced the dare.")
        case events.Paid(_, tokens):
            return (
                say_count(
                    "{name} skipped and paid {count} token.",
                    "{name} skipped and paid {count} tokens.",
                    tokens,
                    name=name,
                ),
                say_count(
                    "You skipped and paid {count} token.", "You skipped and paid {count} tokens.", tokens
                ),
            )
        case events.Removed(_, _, 0) if clothes_on:
            return say("{name} gave up a counter.", name=name), say("You gave up a counter.")
        case events.Removed(_, _, tokens) if clothes_on:
            return (
                say_count(
                    "{name} traded a counter for {count} token.",
                    "{name} traded a counter for {count} tokens.",
                    tokens,
                    name=name,
                ),
                say_count(
                    "You traded a counter for {count} token.",
                    "You traded a counter for {count} tokens.",
                    tokens,
                ),
            )
        case events.Removed(_, garment, 0):
            return (
                say("{name} gave up the {garment}.", name=name, garment=garments.NAMES[garment]),
                say("You gave up the {garment}.", garment=garments.NAMES[garment]),
            )
        case events.Removed(_, garment, tokens):
            return (
                say_count(
                    "{name} traded the {garment} for {count} token.",
                    "{name} traded the {garment} for {count} tokens.",
                    tokens,
                    name=name,
                    garment=garments.NAMES[garment],
                ),
                say_count(
                    "You traded the {garment} for {count} token.",
                    "You traded the {garment} for {count} tokens.",
                    tokens,
                    garment=garments.NAMES[garment],
                ),
            )
        case events.WentAgain():
            return (
                say("The counter drops to {counter}, and {name} goes again.", counter=counter, name=name),
                say("The counter drops to {counter}, and you go again.", counter=counter),
            )
    raise AssertionError(event)
