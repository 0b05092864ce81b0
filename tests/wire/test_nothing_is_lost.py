import asyncio
import sqlite3
import stat
from contextlib import closing
from random import Random

import psutil
import pytest

from tests.support.server import Server, run
from tests.support.wire import Device, party, reopen


async def come_back(http, server, table):
    return await reopen(http, server, table.code, [device.token for device in table.devices])


async def test_after_a_kill_every_device_is_back_in_its_seat_at_the_same_card(http, own_server):
    table = await party(http, own_server, ["Ann"], ["Bo", "Cy"], [])
    await table.play_until(lambda: table[1].secret)
    own_server.restart()
    for before, after in zip(table.devices, (await come_back(http, own_server, table)).devices, strict=True):
        assert [after.state[key] for key in ("rev", "view", "actions")] == [
            before.state[key] for key in ("rev", "view", "actions")
        ]


async def test_twenty_kills_under_load_lose_no_move_that_any_device_saw(http, own_server):
    random = Random(0)
    tables = [
        await party(http, own_server, ["Ann"], ["Bo"], game=game)
        for game in ["dare"] * 6 + ["after-dark"] * 2
    ]
    for _ in range(20):
        begun = [table.rev for table in tables]
        games = [asyncio.create_task(table.play_until(lambda: False)) for table in tables]
        playing = asyncio.gather(*games, return_exceptions=True)
        while any(table.rev == rev for table, rev in zip(tables, begun, strict=True)):
            assert [game.exception() for game in games if game.done()] == []
            await asyncio.sleep(0.01)
        await asyncio.sleep(random.random() / 20)
        own_server.restart()
        assert all(isinstance(ending, ConnectionError) for ending in await playing)
        for index, table in enumerate(tables):
            tables[index] = await come_back(http, own_server, table)
            await tables[index][0].settle()  # its first state was from before the other came back
            for before, after in zip(table.devices, tables[index].devices, strict=True):
                assert after.state["rev"] >= before.state["rev"]
                assert after.state["rev"] > before.state["rev"] or after.state["view"] == before.state["view"]


@pytest.mark.skipif(
    not hasattr(psutil, "RLIMIT_FSIZE"), reason="only Linux can limit another process’s files"
)
async def test_a_full_disk_refuses_the_move_in_words_and_play_resumes_once_there_is_room(http, own_server):
    table = await party(http, own_server, ["Ann", "Bo"], [])
    process, before = psutil.Process(own_server.process.pid), table[0].state
    room = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(
        psutil.RLIMIT_FSIZE, ((own_server.data_dir / "daresay.sqlite3-wal").stat().st_size, room[1])
    )
    await table[0].tap("roll")
    assert "could not be saved" in (await table[0].refusal())["message"]
    assert (await table.ask([])).status == 507
    assert (await Device(table, table[0].token).connect()).state["view"] == before["view"]
    process.rlimit(psutil.RLIMIT_FSIZE, room)
    await table[0].act("roll")
    assert table.rev == before["rev"] + 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE rooms SET body = x'ff00' WHERE code = ?",
        "UPDATE snapshots SET body = '{}' WHERE room = ?",
        "DELETE FROM snapshots WHERE room = ?",
        """UPDATE snapshots SET body = replace(body, '"mover":', '"mover":9') WHERE room = ?""",
    ],
)
async def test_one_damaged_game_leaves_the_others_working(new_browser, own_server, damage):
    browser = new_browser()
    damaged, whole = [await party(browser, own_server, ["Ann", "Bo"]) for _ in range(2)]
    with closing(sqlite3.connect(own_server.data_dir / "daresay.sqlite3")) as database, database:
        database.execute(damage, [damaged.code])
    own_server.restart()
    assert "damaged" in (await come_back(browser, own_server, damaged))[0].greeting["message"]
    assert whole.code in await (await browser.get(own_server.url)).text()
    await (await come_back(browser, own_server, whole)).move()


async def test_a_backup_made_during_play_opens_on_another_server(http, own_server, tmp_path):
    table = await party(http, own_server, ["Ann", "Bo"])
    await table.reach("asking")
    (tmp_path / "restored").mkdir()
    run("backup", tmp_path / "restored/daresay.sqlite3", data_dir=own_server.data_dir).check_returncode()
    with Server(tmp_path / "restored") as restored:
        assert (await come_back(http, restored, table)).game == table.game


async def test_the_folder_is_its_owners_alone_and_no_token_is_stored_or_logged(new_browser, own_server):
    browser = new_browser()
    table = await party(browser, own_server, ["Ann"], ["Bo"])
    files = list(own_server.data_dir.iterdir())
    assert {stat.S_IMODE(path.stat().st_mode) & 0o077 for path in [own_server.data_dir, *files]} == {0}
    everything = b"".join(file.read_bytes() for file in files) + own_server.output.encode()
    secrets = [device.token for device in table.devices] + [cookie.value for cookie in browser.cookie_jar]
    assert len(secrets) == 3
    assert not any(secret.encode() in everything for secret in secrets)
