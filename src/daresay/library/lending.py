"""The decks that a room plays with. It keeps those versions through edits and upgrades."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct

from daresay.core.cards import Card
from daresay.core.message import say
from daresay.core.packs import Packs, Source
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.library.decks import BUILT_IN, MOST_DECKS, DeckLibrary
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


class Lending:
    def __init__(self, library: DeckLibrary) -> None:
        self._library = library
        self._packs: dict[tuple[str, Loans], Packs] = {}
        self._sorting = asyncio.Lock()

    def choose(self, owner: str, rules: AnyRules, wanted: Sequence[str], language: str) -> Loans:
        """The decks with these ids or names. Unless the built-in one is among them, it comes as a spare."""
        found = [
            self._library.find(owner, name, rules, language) for name in dict.fromkeys(wanted[:MOST_DECKS])
        ]
        decks = {deck.id: deck for deck in found}.values()
        if not decks:
            raise Refused("lacking_cards", say("Choose at least one deck."))
        if sum(deck.count(rules) for deck in decks) > MOST_CARDS:
            raise Refused(
                "too_many_cards", say("A game can have {most} cards. Choose fewer decks.", most=MOST_CARDS)
            )
        loans = [
            Loan(deck.id, deck.version, "built_in" if deck.owner == BUILT_IN else "own") for deck in decks
        ]
        if all(loan.source == "own" for loan in loans):
            loans.append(Loan(rules.name, self._library.decks(owner, rules, language)[0].version, "spare"))
        return tuple(loans)

    def renew(self, owner: str, rules: AnyRules, loans: Loans, language: str) -> Loans:
        """The same decks as they are now. If one has been removed, the own ones stay as they were."""
        with suppress(Refused):
            return self.choose(owner, rules, [loan.id for loan in loans if loan.source != "spare"], language)
        version = self._library.decks(owner, rules, language)[0].version
        return tuple(loan if loan.source == "own" else Loan(loan.id, version, loan.source) for loan in loans)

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
