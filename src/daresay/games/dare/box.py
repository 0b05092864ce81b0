"""The contents of a boxed game, for printing."""

import math
import random
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice
from string import ascii_uppercase

from msgspec import Struct

from daresay.core.cards import KIND_NAMES, Card, Kind, Level
from daresay.core.message import Message, say, say_count
from daresay.core.refusal import Refused
from daresay.core.topics import meant_by, topics_of
from daresay.games.dare.board import ACTIVITIES
from daresay.games.dare.options import CARDS

_QUESTIONS_ON_A_CARD = 6


class Box(Struct):
    tasks: dict[str, Card]  # by the letter on the Activity square
    dare_cards: list[tuple[list[Card], Card]]
    double_dares: list[Card]
    game_winners: list[tuple[Card, Card]]
    notes: list[Message]  # wherever it is not what was asked for

    def cards(self) -> Iterator[Card]:
        yield from (*self.tasks.values(), *self.double_dares)
        for questions, dare in self.dare_cards:
            yield from (*questions, dare)
        for pair in self.game_winners:
            yield from pair


def on_paper(text: str, player: str, other: str) -> str:
    """A card's words for a table whose names are not known, with the likes of "the player" in their place."""

    def name(found: re.Match[str]) -> str:
        words = player if found[2] == "player" else other
        return words if found[1] is None else found[1] + words[:1].upper() + words[1:]

    return re.sub(r"(^|[.!?] )?\{(player|other)\}", name, text)


def shuffled(cards: Iterable[Card], level: Level, without: Iterable[str], luck: random.Random) -> list[Card]:
    """Those that suit a table, with the cards of its own level before the milder ones."""
    levels, unwanted = CARDS.up_to(level), meant_by(without)
    suited = [card for card in cards if CARDS.holds(card) and card.level in levels]
    if unwanted:
        suited = [card for card in suited if unwanted.isdisjoint(topics_of(card))]
    luck.shuffle(suited)
    return sorted(suited, key=lambda card: card.level != level)


def box(own: Sequence[Card], built_in: Sequence[Card], size: int, *, mixed: bool) -> Box:
    """`size` Dare cards, and the other packs in proportion, with `own` cards first.

    The built-in cards follow if they are `mixed` in, and otherwise only stand in for a kind that is lacking.
    """
    packs, borrowed = {}, []
    # Paper cannot show the performer what it hides from the reader.
    secret = sum(bool(card.secret) for card in own)
    own, built_in = ([card for card in cards if not card.secret] for cards in (own, built_in))
    for kind in CARDS.kinds:
        first, spare = _of_kind(kind, own), _of_kind(kind, built_in)
        packs[kind] = _of_kind(kind, first + spare) if mixed or not first else first
        if not packs[kind]:
            reason = say("This choice leaves no {cards}. Leave out less.", cards=KIND_NAMES[kind])
            raise Refused("no_cards", reason)
        if not (first or mixed):
            borrowed.append(KIND_NAMES[kind])

    def take(kind: Kind, count: int) -> list[Card]:
        return list(islice(cycle(packs[kind]), count))

    # Cards are printed twice only where that is the way to get all of the host's own into the box.
    unrepeated = min(len(packs["question"]) // _QUESTIONS_ON_A_CARD, len(packs["dare"]))
    for_own = max(
        math.ceil(len(_of_kind("question", own)) / _QUESTIONS_ON_A_CARD), len(_of_kind("dare", own))
    )
    count = min(size, max(unrepeated, for_own, 1))
    questions = take("question", count * _QUESTIONS_ON_A_CARD)
    sixes = [
        questions[at : at + _QUESTIONS_ON_A_CARD] for at in range(0, len(questions), _QUESTIONS_ON_A_CARD)
    ]
    finales = min(size // 4, max(len(packs["winner_question"]), len(packs["winner_dare"])))

    notes = [_why_fewer(count, size, packs)] if count < size else []
    if count > unrepeated:
        notes.append(say("Some questions or dares appear more than once, as there are too few to go round."))
    if notes and not mixed:
        notes.append(say("Choose the built-in cards too, and they will fill the box after your own."))
    if borrowed:
        notes.append(
            say(
                "Your decks have no {cards:or} for this choice, so those are built-in ones.",
                cards=tuple(borrowed),
            )
        )
    contents = Box(
        tasks=dict(zip(ascii_uppercase, take("activity", len(ACTIVITIES)), strict=False)),
        dare_cards=list(zip(sixes, take("dare", count), strict=True)),
        double_dares=packs["double_dare"][: size // 2],
        game_winners=list(zip(take("winner_question", finales), take("winner_dare", finales), strict=True)),
        notes=notes,
    )
    notes += _left_out(own, contents, secret)
    return contents


def _left_out(own: Sequence[Card], contents: Box, secret: int) -> Iterator[Message]:
    if secret:
        yield say_count(
            "{count} of your own cards is left out: it has a secret, which paper cannot keep.",
            "{count} of your own cards are left out: they have secrets, which paper cannot keep.",
            secret,
        )
    printed = {card.id for card in contents.cards()}
    for kind in CARDS.kinds:
        theirs = _of_kind(kind, own)
        if (fitting := sum(card.id in printed for card in theirs)) < len(theirs):
            yield say(
                "Your own {cards}: this box has room for {some} of {all}.",
                cards=KIND_NAMES[kind],
                some=fitting,
                all=len(theirs),
            )


def _of_kind(kind: Kind, cards: Iterable[Card]) -> list[Card]:
    """Each once, in its first place."""
    found: dict[str, Card] = {}
    for card in cards:
        if card.kind == kind:
            found.setdefault(card.id, card)
    return list(found.values())


def _why_fewer(count: int, size: int, packs: dict[Kind, list[Card]]) -> Message:
    return say_count(
        "This box has {count} Dare card, not {size}. Each takes six questions and a dare, "
        "and your choice has {questions} and {dares}.",
        "This box has {count} Dare cards, not {size}. Each takes six questions and a dare, "
        "and your choice has {questions} and {dares}.",
        count,
        size=size,
        questions=say_count("{count} question", "{count} questions", len(packs["question"])),
        dares=say_count("{count} dare", "{count} dares", len(packs["dare"])),
    )
