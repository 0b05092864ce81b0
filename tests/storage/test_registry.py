import asyncio
from contextlib import closing

from daresay.games import GAMES
from daresay.rooms.limits import Limits
from daresay.rooms.registry import RoomRegistry
from daresay.storage import rooms
from daresay.storage.database import Database
from tests.support.cards import dare_cards
from tests.support.moments import Watcher


async def test_an_idle_room_leaves_memory_and_comes_back_from_the_disk(tmp_path):
    with closing(Database(tmp_path)) as database:
        registry = RoomRegistry(database, GAMES, Limits(idle_room_seconds=0))
        (idle, _), (watched, token) = [
            await registry.create("dare", ["Ann", "Bo"], "me", start=True) for _ in range(2)
        ]
        Watcher(watched, 0, token)
        await idle.act(0, idle.rev, "roll")
        await asyncio.sleep(0.02)
        assert registry.sweep() == [idle.scene.table.code]
        again = registry.open(idle.scene.table.code)
        assert again is not idle
        assert (again.rev, again.scene.match.now) == (idle.rev, idle.scene.match.now)


async def test_an_erase_that_a_crash_cut_short_is_finished_at_the_next_start(tmp_path):
    def has_trace():
        return any(b"Zephyrine" in file.read_bytes() for file in tmp_path.iterdir())

    with closing(Database(tmp_path)) as crashed:
        room, _ = await RoomRegistry(crashed, GAMES, Limits()).create("after-dark", ["Zephyrine"], "me")
        await crashed.erase(rooms.drop_room(room.scene.table.code))
        assert has_trace()
        with closing(Database(tmp_path)):
            assert not has_trace()


async def test_a_deck_deleted_while_a_room_is_made_from_it_leaves_that_room_whole(tmp_path):
    with closing(Database(tmp_path)) as database:
        registry = RoomRegistry(database, GAMES, Limits())
        deck = await registry.library.put("me", "Mine", dare_cards(2))
        making = registry.create("dare", ["Ann", "Bo"], "me", decks=[deck.id], start=True)
        (room, _), _ = await asyncio.gather(making, registry.library.remove("me", deck))
        assert RoomRegistry(database, GAMES, Limits()).open(room.scene.table.code).scene.match
