"""The decks that a room plays with. It keeps those versions through edits and upgrades."""

import asyncio
from collections.abc import Sequence

from msgspec import Struct

from daresay.core.cards import Card
from daresay.core.message import say
from daresay.core.packs import Packs, Source
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.games import GAMES
from daresay.library.decks import BUILT_IN, EVERYONE, MOST_DECKS, Deck, DeckLibrary, deck_called, each_once
from daresay.storage import decks as stored
from daresay.storage.connection import Change, Store

MOST_CARDS = 100_000
_PACKS_KEPT = 8


class Loan(Struct, frozen=True):
    """This type is stored: see docs/architecture.md."""

    id: str
    version: str
    source: Source


Loans = tuple[Loan, ...]


def _lend(chosen: Sequence[Deck], built_in: Deck, rules: AnyRules) -> Loans:
    """Unless the built-in deck is among them, it comes as a spare."""
    decks = {deck.id: deck for deck in chosen}.values()
    if sum(deck.count(rules) for deck in decks) > MOST_CARDS:
        raise Refused(
            "too_many_cards", say("A game can have {most} cards. Choose fewer decks.", most=MOST_CARDS)
        )
    loans = [Loan(deck.id, deck.version, "built_in" if deck.owner == BUILT_IN else "own") for deck in decks]
    if all(loan.source == "own" for loan in loans):
        loans.append(Loan(built_in.id, built_in.version, "spare"))
    return tuple(loans)


class Lending:
    def __init__(self, library: DeckLibrary) -> None:
        self._library = library
        self._packs: dict[tuple[str, Loans], Packs] = {}
        self._sorting = asyncio.Lock()

    def on_offer(
        self, owners: Sequence[str], rules: AnyRules, language: str, in_use: Sequence[str] = ()
    ) -> list[Deck]:
        """The built-in deck, and then the others that have cards for a game."""
        decks = each_once([deck for owner in owners for deck in self._library.decks(owner, rules, language)])
        decks += [deck for id in in_use if (deck := self._library.with_id(id)) and deck.count(rules)]
        return list({deck.id: deck for deck in decks}.values())

    def choose(
        self,
        owners: Sequence[str],
        rules: AnyRules,
        wanted: Sequence[str],
        language: str,
        in_use: Sequence[str] = (),
    ) -> Loans:
        """The decks with these ids or names."""
        offered = self.on_offer(owners, rules, language, in_use)
        if not wanted:
            raise Refused("lacking_cards", say("Choose at least one deck."))
        return _lend(
            [deck_called(name, offered) for name in dict.fromkeys(wanted[:MOST_DECKS])], offered[0], rules
        )

    def renew(self, rules: AnyRules, ids: Sequence[str], language: str) -> tuple[Loans, bool]:
        """These decks as they now are, where they have cards for this game; and whether any was deleted."""
        built_in = self._library.decks(EVERYONE, rules, language)[0]
        decks = [built_in if id in GAMES else self._library.with_id(id) for id in ids]
        usable = [deck for deck in decks if deck and deck.count(rules)]
        return _lend(usable or [built_in], built_in, rules), None in decks

    def names(self, rules: AnyRules, ids: Sequence[str], language: str) -> dict[str, str]:
        """By id, of those that still exist."""
        return {deck.id: deck.name for deck in self.on_offer([EVERYONE], rules, language, ids)}

    def keep(self, store: Store, code: str, loans: Loans) -> list[Change]:
        """What makes these, and no others, a room's versions."""
        changes = [stored.drop_uses(code)]
        for loan in loans:
            changes.append(stored.put_version(loan.version, self._library.body(store, loan.version)))
            changes.append(stored.put_use(loan.version, code))
        return changes

    async def packs(self, store: Store, rules: AnyRules, loans: Loans) -> Packs:
        key = (rules.name, loans)
        if key not in self._packs:
            readers = [(loan.source, self._library.card_reader(store, loan.version)) for loan in loans]

            def cards(source: Source) -> list[Card]:
                return [card for its, read in readers if its == source for card in read()]

            # On a thread, and one at a time, so that big decks stall no other table.
            async with self._sorting:
                self._packs[key] = self._packs.get(key) or await asyncio.to_thread(
                    lambda: Packs(rules.cards, cards("own"), cards("built_in"), cards("spare"))
                )
        packs = self._packs[key] = self._packs.pop(key)
        while len(self._packs) > _PACKS_KEPT:
            del self._packs[next(iter(self._packs))]
        return packs
