"""What to do now in After Dark: on a player's own phone, on a shared one, and for the one who waits."""

from daresay.core.message import Message, say, say_count
from daresay.games.after_dark.state import (
    HIGHEST_COUNT,
    Choosing,
    Deciding,
    Doing,
    Ending,
    NoCard,
    Over,
    Preparing,
    Skipped,
    State,
    Step,
    Stripping,
    partner,
)


def prompt(state: State, acting: int | None, you: int | None) -> Message:
    names, clothes_on = [player.name for player in state.players], state.options.clothes_on
    match state.phase:
        case Preparing() if acting is not None:
            shared, own = _set_up(state.players[acting].step, names[acting], clothes_on=clothes_on)
            return own if you == acting else shared
        case Preparing():
            unready = tuple(player.name for player in state.players if player.step != "ready")
            return say("Next, in private: {names}.", names=unready)
        case Choosing(None) if you == state.mover:
            return say("Truth, Dare or the Selector?")
        case Choosing(None) if acting is not None:
            return say("{name}: Truth, Dare or the Selector?", name=state.player.name)
        case Choosing(None):
            return say("{name} is choosing.", name=state.player.name)
        case Choosing() if you == state.mover:
            return say("Press Play.")
        case Choosing() if acting is not None:
            return say("{name}, press Play.", name=state.player.name)
        case Choosing(pick):
            return _playing(pick, state.player.name)
        case Deciding(short=True) as offer if acting is not None:
            return _short(offer.price, state.players[offer.seat].tokens, clothes_on=clothes_on)
        case Deciding() as offer if you == offer.seat:
            return _you_decide(offer, names)
        case Deciding() as offer:
            return _they_decide(offer, names) if acting is None else _one_of_you_decides(offer, names)
        case Doing(card, _, doer) if you == doer:
            return (
                say("Tell the truth. Take your time.")
                if card.kind == "truth"
                else say("Do the dare. Take your time.")
            )
        case Doing(card, _, doer) if card.kind == "truth":
            return say("{name} tells the truth. Take your time.", name=names[doer])
        case Doing(_, _, doer):
            return say("{name} does the dare. Take your time.", name=names[doer])
        case Skipped(_, _, skipper) if you == skipper:
            return say("You skipped this dare.")
        case Skipped(_, _, skipper):
            return say("{name} skipped this dare.", name=names[skipper])
        case Stripping(stripper, owed):
            own, shared, waiting = (_give_up if clothes_on else _take_off)(owed, names[stripper])
            return own if you == stripper else waiting if acting is None else shared
        case NoCard("truth"):
            return say("No truth is left that suits you both. End the round for free, or stop here.")
        case NoCard():
            return say("No dare is left that suits you both. End the round for free, or stop here.")
        case Over(None, "evening"):
            return say("That was the last round. Nobody loses, and there is no penalty.")
        case Over(int(loser), reason):
            told, own = _lost(reason, names[loser], clothes_on=clothes_on)
            return own if you == loser else told
    return say("You stopped. Nobody loses, and there is no penalty.")


def _set_up(step: Step, name: str, *, clothes_on: bool) -> tuple[Message, Message]:
    match step:
        case "age":
            return (
                say("{name}, this game is for adults, and only if you want to.", name=name),
                say("This game is for adults, and only if you want to."),
            )
        case "limits":
            return (
                say("{name}, set your limits. Nobody else sees them.", name=name),
                say("Set your limits. Nobody else sees them."),
            )
        case "wardrobe" if clothes_on:
            return (
                say("{name}, you play with seven counters.", name=name),
                say("You play with seven counters."),
            )
        case "wardrobe":
            return say("{name}, what are you wearing?", name=name), say("What are you wearing?")
    return (
        say("{name}, do you agree to this penalty for the loser?", name=name),
        say("Do you agree to this penalty for the loser?"),
    )


def _playing(pick: str | None, name: str) -> Message:
    if pick == "truth":
        return say("{name} plays a truth.", name=name)
    if pick == "dare":
        return say("{name} plays a dare.", name=name)
    return say("{name} plays the Selector.", name=name)


def _short(price: int, tokens: int, *, clothes_on: bool) -> Message:
    if tokens >= price:
        return say("Now you have enough to skip it.")
    if clothes_on:
        return say_count(
            "Skipping costs {count} token. Trade counters worth {lack}, go ahead after all, or lose.",
            "Skipping costs {count} tokens. Trade counters worth {lack}, go ahead after all, or lose.",
            price,
            lack=price - tokens,
        )
    return say_count(
        "Skipping costs {count} token. Trade garments worth {lack}, go ahead after all, or lose.",
        "Skipping costs {count} tokens. Trade garments worth {lack}, go ahead after all, or lose.",
        price,
        lack=price - tokens,
    )


def _you_decide(offer: Deciding, names: list[str]) -> Message:
    if offer.hidden:
        return say("Will you dare {dared} to do this?", dared=names[partner(offer.seat)])
    return say("You are dared.") if offer.announced else say("Will you tell?")


def _one_of_you_decides(offer: Deciding, names: list[str]) -> Message:
    name = names[offer.seat]
    if offer.hidden:
        return say("{name}, will you dare {dared} to do this?", name=name, dared=names[partner(offer.seat)])
    return (
        say("{name}, you are dared.", name=name)
        if offer.announced
        else say("{name}, will you tell?", name=name)
    )


def _they_decide(offer: Deciding, names: list[str]) -> Message:
    name = names[offer.seat]
    if offer.short:
        return say("{name} is deciding.", name=name)
    if offer.hidden:
        return say("This dare is for {name}’s eyes first.", name=name)
    return say("{name} is dared.", name=name) if offer.announced else say("Will {name} tell?", name=name)


def _take_off(owed: int, name: str) -> tuple[Message, Message, Message]:
    return (
        say_count("Strip! Take off {count} garment.", "Strip! Take off {count} garments.", owed),
        say_count(
            "Strip! {name}, take off {count} garment.",
            "Strip! {name}, take off {count} garments.",
            owed,
            name=name,
        ),
        say_count(
            "Strip! {name} is to take off {count} garment.",
            "Strip! {name} is to take off {count} garments.",
            owed,
            name=name,
        ),
    )


def _give_up(owed: int, name: str) -> tuple[Message, Message, Message]:
    return (
        say_count("Forfeit! Give up {count} counter.", "Forfeit! Give up {count} counters.", owed),
        say_count(
            "Forfeit! {name}, give up {count} counter.",
            "Forfeit! {name}, give up {count} counters.",
            owed,
            name=name,
        ),
        say_count(
            "Forfeit! {name} is to give up {count} counter.",
            "Forfeit! {name} is to give up {count} counters.",
            owed,
            name=name,
        ),
    )


def _lost(reason: Ending, name: str, *, clothes_on: bool) -> tuple[Message, Message]:
    if reason == "strip" and clothes_on:
        return (
            say("{name} owed a forfeit and had no counter left.", name=name),
            say("You owed a forfeit and had no counter left."),
        )
    if reason == "strip":
        return (
            say("{name} had to strip and had too little left.", name=name),
            say("You had to strip and had too little left."),
        )
    if reason == "tokens":
        return say("{name} had to pay and could not.", name=name), say("You had to pay and could not.")
    return (
        say("{name} would have taken the Round Counter past {most}.", name=name, most=HIGHEST_COUNT),
        say("You would have taken the Round Counter past {most}.", most=HIGHEST_COUNT),
    )
