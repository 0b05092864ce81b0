"""The decks that can be played: the built-in ones, everyone's, and each browser's own."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cache, partial
from hashlib import sha256

import msgspec
from msgspec import Struct

from daresay.core.cards import ADULT_LEVELS, Card, Kind, Level
from daresay.core.language import main_tag
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.core.text_input import same_name, typed
from daresay.decks.built_in import builtin, dealt_in
from daresay.games import GAMES
from daresay.storage import decks as stored
from daresay.storage.connection import Store
from daresay.storage.database import Database

EVERYONE = "everyone"
"""The owner of decks imported on the command line."""
BUILT_IN = "built-in"
MOST_DECKS = 100
_COMMON_TAGS = 20


class Group(Struct, frozen=True):
    """A deck's cards of one kind and level."""

    kind: Kind
    level: Level | None
    count: int
    tags: dict[str, int]  # the commonest


class Deck(Struct, frozen=True):
    """A deck without its cards. This type is stored: see docs/architecture.md."""

    id: str
    name: str
    owner: str
    version: str
    contents: list[Group]
    languages: list[str]  # its cards', without their regions

    def count(self, game: AnyRules) -> int:
        return sum(group.count for group in self._groups(game))

    def common_tags(self, game: AnyRules) -> list[str]:
        tags = sum((Counter(group.tags) for group in self._groups(game)), Counter[str]())
        return [tag for tag, _ in tags.most_common(_COMMON_TAGS)]

    def _groups(self, game: AnyRules) -> list[Group]:
        plays = game.cards
        return [group for group in self.contents if group.kind in plays.kinds and group.level in plays.levels]


def _version(id: str, name: str, owner: str, cards: Sequence[Card]) -> tuple[Deck, bytes]:
    body = msgspec.json.encode(cards)
    groups: dict[tuple[Kind, Level | None], list[Card]] = {}
    for card in cards:
        groups.setdefault((card.kind, card.level), []).append(card)
    contents = [
        Group(
            kind, level, len(group), dict(Counter(t for c in group for t in c.tags).most_common(_COMMON_TAGS))
        )
        for (kind, level), group in groups.items()
    ]
    languages = sorted({main_tag(card.language) for card in cards})
    return Deck(id, name, owner, sha256(body).hexdigest()[:32], contents, languages), body


@cache
def _built_in(game: str, language: str) -> tuple[Deck, bytes]:
    return _version(game, game, BUILT_IN, builtin(game, language))


def _decoded(bodies: list[bytes]) -> list[Deck]:
    decks = []
    for body in bodies:
        with suppress(msgspec.DecodeError):  # one damaged deck must not hide the others
            decks.append(msgspec.json.decode(body, type=Deck))
    return decks


def deck_called(wanted: str, decks: list[Deck]) -> Deck:
    """By its id or name."""
    for deck in reversed(decks):
        if deck.id == wanted or same_name(deck.name, wanted):
            return deck
    raise Refused("no_deck", say("There is no deck called “{name}”.", name=wanted[:60]))


class DeckLibrary:
    def __init__(self, database: Database, games: Collection[AnyRules] = GAMES.values()) -> None:
        self._database = database
        self._games = games
        self._changing = asyncio.Lock()
        self._built_in_versions: dict[str, tuple[str, str]] = {}  # the game and language of each

    def decks(self, owner: str, game: AnyRules | None = None, language: str = "en") -> list[Deck]:
        """All that `owner` may play, or those with cards for a `game`. Built-in ones come in `language`."""
        decks = [_built_in(each.name, dealt_in(language))[0] for each in ([game] if game else self._games)]
        self._built_in_versions |= {deck.version: (deck.id, dealt_in(language)) for deck in decks}
        for each in dict.fromkeys((EVERYONE, owner)):
            decks += _decoded(stored.owned_by(self._database, each))
        return [deck for deck in decks if game is None or deck.count(game)]

    def find(self, owner: str, wanted: str, game: AnyRules | None = None, language: str = "en") -> Deck:
        """The deck with this id or name. Somebody else's is as unknown as one that does not exist."""
        return deck_called(wanted, self.decks(owner, game, language))

    def with_id(self, id: str) -> Deck | None:
        """Whoever owns it, for a room that was once lent it."""
        return next(iter(_decoded(stored.with_id(self._database, id))), None)

    async def put(
        self, owner: str, name: str, cards: Sequence[Card], *, replacing: Deck | None = None
    ) -> Deck:
        """Keep a new deck, or new cards for an old one. Games under way keep the cards they had."""
        name = typed(name, say("A deck’s name"), 60)
        if replacing:
            _check_owner(owner, replacing)
        if not cards:
            raise Refused("empty", say("A deck needs at least one card."))
        if any(card.level is None for card in cards):
            raise Refused("needs_level", say("Some cards have no level. Choose one for them."))
        id = replacing.id if replacing else secrets.token_hex(8)
        # On a thread, so that a big deck stalls no game.
        deck, body = await asyncio.to_thread(_version, id, name, owner, cards)
        if not any(game.cards.adult for game in self._games) and any(
            group.level in ADULT_LEVELS for group in deck.contents
        ):
            raise Refused("adult_cards", say("This server is set up for families, and takes no adult cards."))
        async with self._changing:
            others = [other for other in self.decks(owner) if other.id != id]
            renamed = replacing is None or not same_name(replacing.name, name)
            if renamed and any(same_name(other.name, name) for other in others):
                raise Refused(
                    "name_taken",
                    say("There is already a deck called “{name}”. Pick another name.", name=name),
                )
            if sum(other.owner == owner for other in others) >= MOST_DECKS:
                raise Refused(
                    "too_many", say("You can keep {most} decks. Remove one first.", most=MOST_DECKS)
                )
            row = stored.put_deck(id, owner, deck.version, msgspec.json.encode(deck))
            await self._database.write(
                [stored.put_version(deck.version, body), row, stored.DROP_UNUSED_VERSIONS]
            )
        return deck

    async def remove(self, owner: str, deck: Deck) -> None:
        _check_owner(owner, deck)
        async with self._changing:
            await self._database.write([stored.drop_deck(deck.id), stored.DROP_UNUSED_VERSIONS])

    def cards(self, version: str) -> Sequence[Card]:
        return self.card_reader(self._database, version)()

    def card_reader(self, store: Store, version: str) -> Callable[[], Sequence[Card]]:
        """Fetches a version now, and leaves the slow part, decoding it, to be called on any thread."""
        if built_in := self._built_in_versions.get(version):
            return partial(builtin, *built_in)
        return partial(msgspec.json.decode, self.body(store, version), type=list[Card])

    def body(self, store: Store, version: str) -> bytes:
        """A version as it is stored, from a room's file or else the main one."""
        if built_in := self._built_in_versions.get(version):
            return _built_in(*built_in)[1]
        if body := stored.version_body(store, version) or stored.version_body(self._database, version):
            return body
        raise Refused("damaged", say("That deck’s cards are missing from the saved data."))


def _check_owner(owner: str, deck: Deck) -> None:
    if deck.owner != owner:
        why = say("“{deck}” is not yours to change. Download a copy and change that.", deck=deck.name)
        raise Refused("not_yours", why)
