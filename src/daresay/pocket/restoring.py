"""Bringing back what a file holds. Nothing that is here is replaced unless that is asked for."""

from collections.abc import Collection
from contextlib import suppress

import msgspec
from msgspec import Struct

from daresay.core.cards import Card
from daresay.core.message import Message, say
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.library.decks import Deck
from daresay.rooms.memberships import Progress, SavedGame, label_in, progress
from daresay.rooms.registry import RoomRegistry
from daresay.storage import restore, rooms
from daresay.storage.connection import Store
from daresay.storage.database import Database


class NewerGame(Struct):
    listed: SavedGame
    their_label: Message | None
    theirs: Progress
    ours: Progress


class OtherDeck(Struct):
    name: str
    only_theirs: list[Card]
    only_ours: list[Card]
    changed: list[Card]  # the same words, with another level, answer or the like


class Restored(Struct):
    games: list[str] = []
    decks: list[str] = []
    replaced: bool = False
    same_games: int = 0
    same_decks: int = 0
    older_games: int = 0
    not_played: int = 0  # games that this edition was built without
    # The file's copies that could replace ours. An offer's name holds only until ours changes.
    offers: dict[str, NewerGame | OtherDeck] = {}


async def bring_back(here: RoomRegistry, saved: bytes, browser: str, take: Collection[str]) -> Restored:
    """`take` has those of the offers that were taken."""
    with restore.opened(saved) as source:
        if restore.is_a_servers(saved, source, browser):
            why = say(
                "That is a backup from a computer that runs Daresay, and only a computer can restore it. "
                "To bring a deck here, download it there, and upload it under Decks."
            )
            raise Refused("server_backup", why)
        restored = Restored()
        _choose_decks(here, source, browser, take, restored)
        await _choose_games(here, source, browser, take, restored)
        replaced = Refused("replaced", say("This game has been brought back from a file."))
        async with here.without(restored.games, replaced):
            await restore.copy(source, here.database, browser, restored.games, restored.decks)
    return restored


def _choose_decks(
    here: RoomRegistry, source: Database, browser: str, take: Collection[str], restored: Restored
) -> None:
    for body in restore.whole_decks(source, browser):
        with suppress(msgspec.DecodeError):  # one damaged deck must not hold back the rest
            theirs = msgspec.json.decode(body, type=Deck)
            ours = here.library.with_id(theirs.id)
            if ours is None or _deck_offer(ours) in take:
                restored.decks.append(theirs.id)
                restored.replaced |= ours is not None
            elif ours.version != theirs.version and (other := _difference(here, source, theirs, ours)):
                restored.offers[_deck_offer(ours)] = other
            else:
                restored.same_decks += 1


def _difference(here: RoomRegistry, source: Database, theirs: Deck, ours: Deck) -> OtherDeck | None:
    their_cards = here.library.card_reader(source, theirs.version)()
    try:
        our_cards = here.library.cards(ours.version)
    except (Refused, msgspec.DecodeError):  # then the file's are all that is left
        our_cards = []
    differing = set(their_cards) ^ set(our_cards)
    in_both = {card.id for card in their_cards} & {card.id for card in our_cards}
    changed = {card.id: card for card in (*our_cards, *their_cards) if card in differing}
    other = OtherDeck(
        ours.name,
        only_theirs=[card for card in their_cards if card.id not in in_both],
        only_ours=[card for card in our_cards if card.id not in in_both],
        changed=[card for id, card in changed.items() if id in in_both],
    )
    return other if differing else None


async def _choose_games(
    here: RoomRegistry, source: Database, browser: str, take: Collection[str], restored: Restored
) -> None:
    listed = {game.code: game for game in here.memberships.saved_games(browser)}
    for code, game, file in restore.games(source, browser):
        rules = here.games.get(game)
        if rules is None:
            restored.not_played += 1
        elif code not in listed or await here.is_damaged(code):
            restored.games.append(code)
        elif _game_offer(here.store.file_of(code), code) in take:
            restored.games.append(code)
            restored.replaced = True
        else:
            _compare(here, rules, listed[code], file, restored)


def _compare(
    here: RoomRegistry, their_rules: AnyRules, game: SavedGame, their_file: Store, restored: Restored
) -> None:
    """Revs come last, since they also count such things as typing the PIN. A party may change game."""
    our_file, our_rules = here.store.file_of(game.code), here.games.get(game.game, their_rules)
    theirs, ours = progress(their_rules, their_file, game.code), progress(our_rules, our_file, game.code)
    revs_ahead = _rev(their_file, game.code) - _rev(our_file, game.code)
    ahead = theirs.played - ours.played if theirs.played and ours.played else revs_ahead
    if (ahead or revs_ahead) > 0:
        restored.offers[_game_offer(our_file, game.code)] = NewerGame(
            game, label_in(their_rules, their_file, game.code), theirs, ours
        )
    elif ahead < 0:
        restored.older_games += 1
    else:
        restored.same_games += 1


def _deck_offer(ours: Deck) -> str:
    return f"{ours.id}-{ours.version}"


def _game_offer(our_file: Store, code: str) -> str:
    return f"{code}-{_rev(our_file, code)}"


def _rev(file: Store, code: str) -> int:
    row = rooms.room(file, code)
    assert row
    return max([row[1], *(rev for _, rev, _ in rooms.snapshots(file, code, 1))])
