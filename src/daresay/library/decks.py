"""The decks that can be played: the built-in ones, everyone's, and each browser's own."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from hashlib import sha256

import msgspec
from msgspec import Struct

from daresay.core.cards import Card
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.core.text_input import same_name, typed
from daresay.decks import builtin
from daresay.games import GAMES
from daresay.storage import decks as stored
from daresay.storage.database import Change, Database

EVERYONE = "everyone"
"""The owner of decks imported on the command line."""
BUILT_IN = "built-in"
MOST_DECKS = 100


class Deck(Struct, frozen=True):
    """A deck without its cards. This type is stored: see docs/architecture.md."""

    id: str
    name: str
    owner: str
    version: str
    counts: dict[str, int]  # how many cards it has for each game
    tags: dict[str, list[str]]  # and the commonest tags on those cards

    def count(self, game: AnyRules) -> int:
        return self.counts.get(game.name, 0)

    def common_tags(self, game: AnyRules) -> list[str]:
        return self.tags.get(game.name, [])


def _version(id: str, name: str, owner: str, cards: Sequence[Card]) -> tuple[Deck, bytes]:
    body = msgspec.json.encode(cards)
    counts, tags = {}, {}
    for game in GAMES.values():
        if held := [card for card in cards if game.cards.holds(card)]:
            counts[game.name] = len(held)
            tags[game.name] = [
                tag for tag, _ in Counter(t for card in held for t in card.tags).most_common(20)
            ]
    return Deck(id, name, owner, sha256(body).hexdigest()[:32], counts, tags), body


@cache
def _built_in(game: str) -> tuple[Deck, bytes]:
    return _version(game, game, BUILT_IN, builtin(game))


class DeckLibrary:
    def __init__(self, database: Database, games: Collection[AnyRules] = GAMES.values()) -> None:
        self._database = database
        self._games = games
        # Held from looking a deck up until the write that depends on it, or it could be deleted in between.
        self.in_use = asyncio.Lock()
        self.cards = lru_cache(maxsize=16)(self._cards)

    def decks(self, owner: str, game: AnyRules | None = None) -> list[Deck]:
        """All that `owner` may play; with a `game`, those that have cards for it."""
        bodies = [
            body
            for each in dict.fromkeys((EVERYONE, owner))
            for body in stored.owned_by(self._database, each)
        ]
        decks = [_built_in(each.name)[0] for each in self._games]
        decks += [msgspec.json.decode(body, type=Deck) for body in bodies]
        return [deck for deck in decks if game is None or game.name in deck.counts]

    def find(self, owner: str, wanted: str, game: AnyRules | None = None) -> Deck:
        """The deck with this id or name. Somebody else's is as unknown as one that does not exist."""
        for deck in reversed(self.decks(owner, game)):
            if deck.id == wanted or same_name(deck.name, wanted):
                return deck
        raise Refused("no_deck", f"There is no deck called “{wanted[:60]}”.")

    async def put(
        self, owner: str, name: str, cards: Sequence[Card], *, replacing: Deck | None = None
    ) -> Deck:
        """Keep a new deck, or new cards for an old one. Games under way keep the cards they had."""
        name = typed(name, say("A deck’s name"), 60)
        if replacing:
            _check_owner(owner, replacing)
        if not cards:
            raise Refused("empty", "A deck needs at least one card.")
        if any(card.level is None for card in cards):
            raise Refused("needs_level", "Some cards have no level. Choose one for them.")
        id = replacing.id if replacing else secrets.token_hex(8)
        # On a thread, so that a big deck stalls no game.
        deck, body = await asyncio.to_thread(_version, id, name, owner, cards)
        if not deck.counts.keys() <= {game.name for game in self._games}:
            raise Refused("adult_cards", "This server is set up for families, and takes no adult cards.")
        async with self.in_use:
            others = [other for other in self.decks(owner) if other.id != id]
            renamed = replacing is None or not same_name(replacing.name, name)
            if renamed and any(same_name(other.name, name) for other in others):
                raise Refused("name_taken", f"There is already a deck called “{name}”. Pick another name.")
            if sum(other.owner == owner for other in others) >= MOST_DECKS:
                raise Refused("too_many", f"You can keep {MOST_DECKS} decks. Remove one first.")
            row = stored.put_deck(id, owner, deck.version, msgspec.json.encode(deck))
            await self._database.write(
                [stored.put_version(deck.version, body), row, stored.DROP_UNUSED_VERSIONS]
            )
        return deck

    async def remove(self, owner: str, deck: Deck) -> None:
        _check_owner(owner, deck)
        async with self.in_use:
            await self._database.write([stored.drop_deck(deck.id), stored.DROP_UNUSED_VERSIONS])

    def lend(self, decks: Sequence[Deck], code: str) -> list[Change]:
        """What keeps these versions for a room, through edits and upgrades."""
        built_in = [
            stored.put_version(deck.version, _built_in(deck.id)[1])
            for deck in decks
            if deck.owner == BUILT_IN
        ]
        return [*built_in, *(stored.put_use(deck.version, code) for deck in decks)]

    def _cards(self, version: str) -> Sequence[Card]:
        for game in self._games:
            if _built_in(game.name)[0].version == version:
                return builtin(game.name)
        body = stored.version_body(self._database, version)
        if body is None:
            raise Refused("damaged", "That deck’s cards are missing from the saved data.")
        return msgspec.json.decode(body, type=list[Card])


def _check_owner(owner: str, deck: Deck) -> None:
    if deck.owner != owner:
        raise Refused("not_yours", f"“{deck.name}” is not yours to change. Download a copy and change that.")
