import asyncio
import gc
import weakref
from contextlib import closing
from unittest.mock import patch

import pytest

from daresay.core.chance import Luck
from daresay.core.refusal import Refused
from daresay.games import GAMES
from daresay.library.decks import EVERYONE
from daresay.library.seen import StruckCards
from daresay.rooms.attendance import Attendance
from daresay.rooms.limits import ServerLimits
from daresay.rooms.registry import RoomRegistry
from daresay.storage.database import Database
from tests.support.cards import dare_cards
from tests.support.moments import Watcher


async def test_an_idle_room_leaves_memory_and_comes_back_from_the_disk(tmp_path):
    with closing(Database(tmp_path)) as database:
        registry = RoomRegistry(database, GAMES, ServerLimits(idle_room_seconds=0))
        (idle, _), (watched, token) = [
            await registry.create("dare", ["Ann", "Bo"], "me", start=True) for _ in range(2)
        ]
        Watcher(watched, 0, token)
        glance = Watcher(idle, 0, token)
        await idle.act(0, idle.rev, "roll")
        idle.disconnect(0, glance)
        await asyncio.sleep(0.02)
        assert await registry.sweep() == [idle.code]
        again = await registry.open(idle.code)
        assert again is not idle
        assert (again.rev, again.state.match.now) == (idle.rev, idle.state.match.now)


@pytest.mark.parametrize("game", GAMES)
async def test_a_swept_room_is_freed_without_the_garbage_collector(tmp_path, game):
    async def play_and_go(registry):
        room, token = await registry.create(game, ["Ann"], "me")
        phones = [Watcher(room, 0, token), Watcher(room, *await room.join(["Bo"], "you"))]
        for _ in range(6):
            phone = next(phone for phone in phones if phone.frame["actions"])
            await room.act(phone.device, room.rev, phone.frame["actions"][0]["id"])
        for phone in phones:  # one at a time, so that the first is waited for
            room.disconnect(phone.device, phone)
            await asyncio.sleep(0.02)
        return weakref.ref(room)

    with closing(Database(tmp_path)) as database:
        registry = RoomRegistry(database, GAMES, ServerLimits(idle_room_seconds=0))
        gc.disable()
        try:
            room = await play_and_go(registry)
            assert room() is not None
            await registry.sweep()
            assert room() is None
        finally:
            gc.enable()


async def test_a_deck_deleted_while_a_room_is_made_from_it_leaves_that_room_whole(tmp_path):
    with closing(Database(tmp_path)) as database:
        registry = RoomRegistry(database, GAMES, ServerLimits())
        deck = await registry.library.put("me", "Mine", dare_cards(2))
        making = registry.create("dare", ["Ann", "Bo"], "me", decks=[deck.id], start=True)
        (room, _), _ = await asyncio.gather(making, registry.library.remove("me", deck))
        assert (await RoomRegistry(database, GAMES, ServerLimits()).open(room.code)).state.match


async def test_a_card_that_a_browser_has_struck_out_is_dealt_to_others_alone(tmp_path):
    with closing(Database(tmp_path)) as database:
        registry, cards = RoomRegistry(database, GAMES, ServerLimits()), dare_cards(2)
        await registry.library.put(EVERYONE, "Few", cards)
        struck = next(card for card in cards if card.kind == "activity")
        await StruckCards(database, "me").strike(struck.id)
        for browser in ("me", "you"):
            room, _ = await registry.create("dare", ["Ann", "Bo"], browser, decks=["Few"], start=True)
            match = room.state.match
            luck, selection = Luck(match.dealer, match.now.draws), match.rules.selection(match.state.options)
            assert (struck in [luck.draw("activity", selection) for _ in range(2)]) == (browser == "you")


async def test_a_game_takes_no_more_cards_than_the_stated_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("daresay.library.lending.MOST_CARDS", 1000)
    with closing(Database(tmp_path)) as database, pytest.raises(Refused, match="can have 1,000 cards"):
        await RoomRegistry(database, GAMES, ServerLimits()).create("dare", ["Ann"], "me")


async def test_a_wait_that_ends_just_after_a_look_at_who_is_here_still_wakes_the_room(tmp_path):
    with closing(Database(tmp_path)) as database:
        room, _ = await RoomRegistry(database, GAMES, ServerLimits()).create("dare", ["Ann"], "hers")
        device, _ = await room.join(["Bo"], "his")
    record, attendance = room.state.record, Attendance(ServerLimits(host_wait_seconds=10), empty_since=0)
    attendance.add(device, object())
    with patch("time.monotonic", lambda: 9.9999):
        assert not attendance.presence(record).maker_missing
    with patch("time.monotonic", lambda: 10.0001):
        assert attendance.next_to_go_missing(record) == 10
        assert attendance.presence(record).maker_missing
        assert attendance.next_to_go_missing(record) is None
