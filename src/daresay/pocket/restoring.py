"""Bringing back what a file holds. Nothing that is here is replaced unless that is asked for."""

from collections.abc import Collection
from contextlib import suppress

import msgspec
from msgspec import Struct

from daresay.core.message import Message, say
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.library.decks import Deck
from daresay.rooms.registry import RoomRegistry
from daresay.rooms.store import read_save
from daresay.storage import restore, rooms
from daresay.storage.connection import Store
from daresay.storage.database import Database


class Restored(Struct):
    games: list[str] = []
    decks: list[str] = []
    already_here: int = 0
    not_played: int = 0  # games that this edition was built without
    offers: dict[str, Message] = {}  # the file's copies that could replace ours, by code or id


async def bring_back(here: RoomRegistry, saved: bytes, browser: str, take: Collection[str]) -> Restored:
    """`take` has those of the offers that were taken."""
    with restore.opened(saved) as source:
        if restore.is_only_of_others(source, browser):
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
            if ours is None or theirs.id in take:
                restored.decks.append(theirs.id)
            elif ours.version == theirs.version:
                restored.already_here += 1
            else:
                restored.offers[ours.id] = say(
                    "The file’s copy of the deck “{name}” has other cards.", name=ours.name
                )


async def _choose_games(
    here: RoomRegistry, source: Database, browser: str, take: Collection[str], restored: Restored
) -> None:
    listed = {game.code: game for game in here.memberships.saved_games(browser)}
    for code, game, file in restore.games(source, browser):
        rules = here.games.get(game)
        if rules is None:
            restored.not_played += 1
        elif code not in listed or code in take or await _is_damaged(here, code):
            restored.games.append(code)
        elif _last_played(rules, file, code) > _last_played(rules, here.store.file_of(code), code):
            restored.offers[code] = say(
                "The file has a newer copy of {code}: {game}.", code=code, game=listed[code].label
            )
        else:
            restored.already_here += 1


async def _is_damaged(here: RoomRegistry, code: str) -> bool:
    try:
        await here.open(code)
    except Refused as refusal:
        if refusal.code != "damaged":
            raise
        return True
    return False


def _last_played(rules: AnyRules, file: Store, code: str) -> tuple[int, int]:
    """The rev comes last, since it also counts such things as typing the PIN."""
    row = rooms.room(file, code)
    assert row
    for _, rev, body in rooms.snapshots(file, code, 1):
        return read_save(rules, body).decision.since, max(rev, row[1])
    return 0, row[1]
