"""The buttons of After Dark, in the rulebook's words and with their price."""

from msgspec.structs import replace

from daresay.core.actions import Action
from daresay.core.labels import Blank, Choice, Group, Label
from daresay.core.message import Message, say, say_count
from daresay.core.people import HOST, Actor
from daresay.games.after_dark import actions as do
from daresay.games.after_dark import garments, selector
from daresay.games.after_dark.limit_form import limit_form
from daresay.games.after_dark.state import (
    HIGHEST_COUNT,
    LONGEST_SEALED,
    WORTH,
    Choosing,
    Deciding,
    Garment,
    Player,
    Preparing,
    State,
    Stripping,
    partner,
)

_FREE = say("free")
_YOU_LOSE = say("you lose the game")
_PICKS = {"truth": say("Truth"), "dare": say("Dare"), "selector": say("Selector")}
_WEARING = Blank(
    "wearing",
    say("Untick what you are not wearing, and get its worth in tokens."),
    "many",
    tuple(
        Choice(
            garment,
            say_count(
                "{garment} ({count} token)",
                "{garment} ({count} tokens)",
                worth,
                garment=garments.TITLES[garment],
            ),
            chosen=True,
        )
        for garment, worth in WORTH.items()
    ),
)
_FIXED: dict[Action, Label] = {
    do.AnswerPenalty(agree=True): Label(say("I agree"), tone="main"),
    do.AnswerPenalty(agree=False): Label(say("Play without a penalty")),
    do.SameAsLastTime(): Label(say("I am 18 or over, and I want to play"), say("same as last time"), "main"),
    do.Star(True): Label(say("☆ Star it"), group=Group.MINOR),
    do.Star(False): Label(say("★ Starred"), group=Group.MINOR),
    do.TellTruth(): Label(say("Tell the Truth"), _FREE, "main"),
    do.Lose(): Label(say("Give up"), _YOU_LOSE, warning=say("Give up, and lose the game?")),
    do.DrawAnother(): Label(say("Draw another"), _FREE, group=Group.MINOR),
    do.Stop(): Label(say("Stop"), say("no loser, no penalty"), group=Group.STOP),
}


def label(state: State, seat: Actor, action: Action, you: int | None) -> Label:
    if fixed := _FIXED.get(action):
        return fixed
    assert seat is not HOST
    player, clothes_on = state.players[seat], state.options.clothes_on
    match action, state.phase:
        case do.ConfirmAdult(), Preparing(as_last_time=True):
            return Label(say("I am 18 or over, and I want to play"), say("change something first"))
        case do.ConfirmAdult(), _:
            return Label(say("I am 18 or over, and I want to play"), tone="main")
        case do.SetLimits(), _:
            return Label(say("Keep these limits"), tone="main", blanks=limit_form(state, seat, you))
        case do.ChangeLimits(), _:
            text = (
                say("Change your limits") if you == seat else say("Change {name}’s limits", name=player.name)
            )
            return Label(text, blanks=limit_form(state, seat, you))
        case do.Dress(), _ if clothes_on:
            return Label(say("Take my counters"), tone="main")
        case do.Dress(), _:
            return Label(say("That’s what I have on"), tone="main", blanks=(_WEARING,))
        case do.Seal(), _:
            seal = _seal(player.name, state.players[partner(seat)].name, yours=you == seat)
            return _for_next_time(seal, player.name, yours=you == seat)
        case do.TearUp(), _:
            return _for_next_time(_tear_up(player.name, yours=you == seat), player.name, yours=you == seat)
        case do.Remember(remember), _:
            ask = _remember(player.name, remember=remember, yours=you == seat)
            return _for_next_time(ask, player.name, yours=you == seat)
        case do.Choose(pick), Choosing(chosen):
            return Label(_PICKS[pick], say("chosen") if pick == chosen else None)
        case do.Play(), Choosing("selector"):
            return Label(say("Play"), _risk_of_a_spin(state), "main")
        case do.Play(), Choosing(pick):
            return Label(say("Play"), say("draw a truth") if pick == "truth" else say("draw a dare"), "main")
        case do.Announce(), _:
            return Label(
                say("Announce the Dare"), say("to {name}", name=state.players[partner(seat)].name), "main"
            )
        case do.Accept(), Deciding(card):
            return _accept(card.strip, player)
        case do.Skip(), Deciding() as offer:
            text = say("Skip the Dare") if offer.announced else say("Skip it")
            return Label(text, _price(offer.price, player, clothes_on=clothes_on))
        case do.Remove(garment), _:
            return Label(
                garments.title(garment, clothes_on=clothes_on),
                say_count("worth {count} token", "worth {count} tokens", WORTH[garment])
                if clothes_on
                else None,
                group=Group.MANY,
                picture=garments.picture(garment, clothes_on=clothes_on),
            )
        case do.EndRound(), _:
            again = (
                say("you go again")
                if you == state.mover
                else say("{name} goes again", name=state.player.name)
            )
            return Label(say("End Round"), again if state.counter > 1 else None, "main")
        case do.Trade(garment), _:
            return _trade(garment, player, yours=you == seat, clothes_on=clothes_on)
        case do.KeepClothesOn(), phase:
            warning = say("From now on, for you both, garments are only counters and nobody undresses.")
            # In plain sight when someone is most likely to want it, and in the menu otherwise.
            group = Group.MINOR if isinstance(phase, Preparing | Stripping) else Group.USUAL
            return Label(say("Keep clothes on"), warning=warning, group=group)
    raise AssertionError(action)


def _seal(name: str, other: str, *, yours: bool) -> Label:
    text = (
        say("Seal a few lines for {other}", other=other)
        if yours
        else say("{name}: seal a few lines for {other}", name=name, other=other)
    )
    question = say("{other} reads this at the start of your next evening.", other=other)
    return Label(text, group=Group.MINOR, blanks=(Blank("text", question, "text", longest=LONGEST_SEALED),))


def _tear_up(name: str, *, yours: bool) -> Label:
    warning = (
        say("Tear up these lines, unread?")
        if yours
        else say("{name} sealed these lines, and only {name} may tear them up. Is that you?", name=name)
    )
    stake = say("they are sealed") if yours else say("only if you are {name}", name=name)
    return Label(say("Tear up my lines"), stake, warning=warning, group=Group.MINOR)


def _for_next_time(label: Label, name: str, *, yours: bool) -> Label:
    """On one phone there are two of each, so they wait behind one button, under their owners' names."""
    title = say("Remember us, or seal a few lines")
    return label if yours else replace(label, group=Group.FOLDED, title=title, about=name)


def _remember(name: str, *, remember: bool, yours: bool) -> Label:
    if remember:
        text = (
            say("Remember us for next time") if yours else say("{name}: remember us for next time", name=name)
        )
        return Label(text, say("only if you both ask"), group=Group.MINOR)
    text = (
        say("You asked to be remembered. Cancel")
        if yours
        else say("{name} asked to be remembered. Cancel", name=name)
    )
    return Label(text, group=Group.MINOR)


def _accept(strip: int, player: Player) -> Label:
    if strip <= len(player.wearing):
        stake = say_count("{count} garment", "{count} garments", strip) if strip else _FREE
        return Label(say("Accept the Dare"), stake, "main")
    warning = say_count(
        "It takes {count} garment and you have {have}. Accept, and lose the game?",
        "It takes {count} garments and you have {have}. Accept, and lose the game?",
        strip,
        have=len(player.wearing),
    )
    return Label(say("Accept the Dare"), _YOU_LOSE, "bad", warning)


def _price(price: int, player: Player, *, clothes_on: bool) -> Message:
    if player.tokens >= price:
        return say_count("{count} token", "{count} tokens", price)
    if player.tokens + sum(WORTH[garment] for garment in player.wearing) < price:
        return say_count("you cannot pay {count} token", "you cannot pay {count} tokens", price)
    if clothes_on:
        return say_count("trade first, to pay {count} token", "trade first, to pay {count} tokens", price)
    return say_count("trade clothes to pay {count} token", "trade clothes to pay {count} tokens", price)


def _trade(garment: Garment, player: Player, *, yours: bool, clothes_on: bool) -> Label:
    if clothes_on:
        title, number = say("Trade a counter"), garments.NUMBERS[garment]
        own = say("Trade your counter {number}", number=number)
        theirs = say("Trade {name}’s counter {number}", name=player.name, number=number)
    else:
        title, name = say("Trade a garment"), garments.NAMES[garment]
        own = say("Trade your {garment}", garment=name)
        theirs = say("Trade {name}’s {garment}", name=player.name, garment=name)
    return Label(
        own if yours else theirs,
        say_count("get {count} token", "get {count} tokens", WORTH[garment]),
        group=Group.FOLDED,
        title=title,
        about=player.name,
        picture=garments.picture(garment, clothes_on=clothes_on),
    )


def _risk_of_a_spin(state: State) -> Message:
    strip = selector.name_of(selector.STRIP, clothes_on=state.options.clothes_on)
    fatal = [] if state.player.wearing else [strip]
    for times, name in ((2, say("Double")), (3, say("Triple"))):
        if state.counter + times - 1 > HIGHEST_COUNT:
            fatal.append(name)
    return (
        say("a {results:or} loses you the game", results=tuple(fatal)) if fatal else say("spin the Selector")
    )


def cover(state: State, seat: int) -> Label:
    name, other = state.players[seat].name, state.players[partner(seat)].name
    return Label(say("I’m {name}", name=name), say("{name} looks away", name=other), "main")
