"""The decks that can be played: the built-in ones, everyone's, each browser's own, and shared ones."""

import asyncio
import itertools
import secrets
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cache, partial
from hashlib import sha256

import msgspec
from msgspec import Struct

from daresay.core.cards import ADULT_LEVELS, Card, CardSet, Kind, Level
from daresay.core.language import Language, main_tag
from daresay.core.message import say, words
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.core.text_input import same_name, typed
from daresay.decks.built_in import builtin, dealt_in
from daresay.games import GAMES
from daresay.storage import decks as stored
from daresay.storage.connection import Change, Store
from daresay.storage.database import Database

EVERYONE = "everyone"
"""The owner of decks imported on the command line."""
SHARED = "shared"
"""The owner of what others get of a shared deck: a second deck, without the cards for adults.

Nobody else is ever lent the deck itself, so no page, download or room can let those cards out.
"""
BUILT_IN = "built-in"
MOST_DECKS = 100
_COMMON_TAGS = 20


class Group(Struct, frozen=True):
    """A deck's cards of one kind and level."""

    kind: Kind
    level: Level | None
    count: int
    tags: dict[str, int]  # the commonest

    def is_in(self, cards: CardSet) -> bool:
        return self.kind in cards.kinds and self.level in cards.levels


class Deck(Struct, frozen=True):
    """A deck without its cards. This type is stored: see docs/architecture.md."""

    id: str
    name: str
    owner: str
    version: str
    contents: list[Group]
    languages: list[str]  # its cards', without their regions

    @property
    def shared_id(self) -> str:
        """What others know it by, while it is shared."""
        return f"{SHARED}-{self.id}"

    def count(self, game: AnyRules) -> int:
        return sum(group.count for group in self._groups(game))

    def count_elsewhere(self, here: CardSet, served: Sequence[CardSet]) -> int:
        """Its cards that only other games play."""
        return sum(g.count for g in self.contents if not g.is_in(here) and any(map(g.is_in, served)))

    def common_tags(self, game: AnyRules) -> list[str]:
        tags = sum((Counter(group.tags) for group in self._groups(game)), Counter[str]())
        return [tag for tag, _ in tags.most_common(_COMMON_TAGS)]

    def too_bold_for(self, game: AnyRules) -> list[Level]:
        """The levels at which a table would be dealt none of its cards."""
        held = {group.level for group in self._groups(game)}
        return [level for level in game.cards.levels if held.isdisjoint(game.cards.up_to(level))]

    def _groups(self, game: AnyRules) -> list[Group]:
        return [group for group in self.contents if group.is_in(game.cards)]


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


def _to_share(deck: Deck, cards: Sequence[Card]) -> list[Change]:
    """Nothing, if all of its cards are for adults."""
    mild = [card for card in cards if card.level not in ADULT_LEVELS]
    return _to_keep(*_version(deck.shared_id, deck.name, SHARED, mild)) if mild else []


def _to_keep(deck: Deck, body: bytes) -> list[Change]:
    row = stored.put_deck(deck.id, deck.owner, deck.version, msgspec.json.encode(deck))
    return [stored.put_version(deck.version, body), row]


def each_once(decks: Sequence[Deck]) -> list[Deck]:
    """Whoever has a deck itself has no use for what is shared of it."""
    doubles = {deck.shared_id for deck in decks}
    return list({deck.id: deck for deck in decks if deck.id not in doubles}.values())


def deck_called(wanted: str, decks: list[Deck]) -> Deck:
    """By its id or name. Anyone can name a shared deck, so those come last."""
    named = [deck for deck in reversed(decks) if same_name(deck.name, wanted)]
    named.sort(key=lambda deck: deck.owner == SHARED)
    if found := [deck for deck in decks if deck.id == wanted] or named:
        return found[0]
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
        for each in dict.fromkeys((EVERYONE, owner, SHARED)):
            decks += _decoded(stored.owned_by(self._database, each))
        return [deck for deck in each_once(decks) if game is None or deck.count(game)]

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
            others = [other for other in self.decks(owner) if other.id != id and other.owner != SHARED]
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
            changes = _to_keep(deck, body)
            if self.is_shared(deck):
                changes += await asyncio.to_thread(_to_share, deck, cards) or [
                    stored.drop_deck(deck.shared_id)
                ]
            await self._change(changes)
        return deck

    async def copy(self, owner: str, deck: Deck, cards: Sequence[Card], language: Language) -> Deck:
        """Keep cards of somebody else's deck, under a name that is free."""
        taken = [other.name for other in self.decks(owner)]
        short = deck.name[:45]
        later = (say("{deck} (copy {number})", deck=short, number=number) for number in itertools.count(2))
        names = (words(name, language) for name in itertools.chain([say("{deck} (copy)", deck=short)], later))
        free = next(name for name in names if not any(same_name(name, other) for other in taken))
        return await self.put(owner, free, cards)

    async def remove(self, owner: str, deck: Deck) -> None:
        _check_owner(owner, deck)
        async with self._changing:
            await self._change([stored.drop_deck(deck.id), stored.drop_deck(deck.shared_id)])

    def is_shared(self, deck: Deck) -> bool:
        return bool(stored.with_id(self._database, deck.shared_id))

    async def share(self, owner: str, wanted: str, most: int) -> None:
        """With everyone on this server, which may have `most` such decks. Later changes reach them too."""
        async with self._changing:
            deck = self.find(owner, wanted)
            _check_owner(owner, deck)
            if self.is_shared(deck):
                return
            if not most:
                raise Refused("not_allowed", say("Decks cannot be shared on this server."))
            if len(stored.owned_by(self._database, SHARED)) >= most:
                why = say("This server already has as many shared decks as it takes: {most}.", most=most)
                raise Refused("too_many", why)
            read = self.card_reader(self._database, deck.version)
            changes = await asyncio.to_thread(lambda: _to_share(deck, read()))
            if not changes:
                raise Refused(
                    "adult_cards", say("Cards for adults are never shared, and this deck has no others.")
                )
            await self._change(changes)

    async def stop_sharing(self, owner: str, deck: Deck) -> None:
        _check_owner(owner, deck)
        async with self._changing:
            await self._change([stored.drop_deck(deck.shared_id)])

    async def _change(self, changes: list[Change]) -> None:
        await self._database.write([*changes, stored.DROP_UNUSED_VERSIONS])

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
        why = say("“{deck}” is not yours to change. Make a copy and change that.", deck=deck.name)
        raise Refused("not_yours", why)
