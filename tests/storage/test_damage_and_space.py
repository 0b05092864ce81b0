"""A damaged file, a read-only folder, a full disk or a killed backup costs no more than it must."""

import ctypes
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from random import Random
from types import SimpleNamespace

import pytest

from daresay.core.refusal import Refused
from daresay.games import GAMES
from daresay.rooms.credentials import digest
from daresay.rooms.limits import ServerLimits
from daresay.rooms.registry import RoomRegistry
from daresay.storage.backup import back_up
from daresay.storage.database import Database
from daresay.storage.folder import FILE_NAME
from daresay.storage.format import FORMAT
from tests.storage.format import HERE, thaw
from tests.support.server import COMMAND, Server, run
from tests.support.wire import everything_in, party, reopen

PAGE = 4096
DAMAGE = {
    "overwritten": lambda whole: b"nonsense" * 1000,
    "emptied": lambda whole: b"",
    "cut short": lambda whole: whole[: 3 * PAGE],
    "blank inside": lambda whole: whole[:PAGE].ljust(len(whole), b"\0"),
    "bad schema": lambda whole: whole.replace(b"CREATE TABLE rooms (", b"CREATE TABLE \xff\xfeoms \xff"),
}
each_damage = pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
OLDER = [HERE / f"format-{number}-evenings" for number in range(1, FORMAT)]


def spoil(file, damage=DAMAGE["overwritten"]):
    file.write_bytes(damage(file.read_bytes()))
    return file


def own_file(folder, code):
    return folder / f"private/{code}.sqlite3"


def codes_in(file, where="1"):
    with closing(sqlite3.connect(file)) as database:
        return [code for (code,) in database.execute(f"SELECT code FROM rooms WHERE {where} ORDER BY code")]


def thaw_apart(frozen, folder):
    """With each private game in a file of its own. Returns the browser, and those games' codes."""
    (folder / "private").mkdir(parents=True)
    saved, main = thaw(frozen, folder), folder / FILE_NAME
    private = codes_in(main, "game = 'after-dark'")
    unwanted = {shutil.copy(main, own_file(folder, code)): f"code != '{code}'" for code in private}
    for file, rooms in (unwanted | {main: "game = 'after-dark'"}).items():
        with closing(sqlite3.connect(file)) as database:
            database.executescript(
                f"DELETE FROM rooms WHERE {rooms};"
                "DELETE FROM snapshots WHERE room NOT IN (SELECT code FROM rooms); VACUUM"
            )
    return digest(saved.get("cookie", "")), private


async def opens(folder, codes):
    with closing(Database(folder, serving=True)) as database:
        registry = RoomRegistry(database, GAMES, ServerLimits())
        return [(await registry.open(code)).code for code in codes] == list(codes)


async def couples(browser, server):
    return [await party(browser, server, [name, "Bo"], game="after-dark") for name in ("Zephyrine", "Ann")]


@each_damage
@pytest.mark.parametrize("restart", [False, True], ids=["while running", "after a restart"])
async def test_a_damaged_private_game_spoils_no_page_and_can_be_erased(
    new_browser, own_server, damage, restart
):
    browser, folder = new_browser(), own_server.data_dir
    bad, good = await couples(browser, own_server)
    spoil(own_file(folder, bad.code), damage)
    if restart:
        own_server.restart()
    home = await browser.get(own_server.url)
    assert (home.status, good.code in await home.text()) == (200, True)
    assert f"Damaged game <small>{bad.code}</small>" in await home.text()  # with no date
    assert bad.code not in await (await new_browser().get(own_server.url)).text()
    assert (await browser.get(f"{own_server.url}/after-dark/new")).status == 200
    await (await party(browser, own_server, ["Cy", "Di"], game="after-dark")).move()
    assert not restart or (await bad.ask(["Bo"], returning=True)).status == 410
    page = await browser.get(f"{own_server.url}/r/{bad.code}")
    assert (page.status, "Erase it" in await page.text()) == (410, True)
    assert (await browser.post(f"{own_server.url}/r/{bad.code}/forget")).status == 200
    assert bad.code.encode() not in everything_in(folder)
    assert (await browser.get(f"{own_server.url}/r/{bad.code}")).status == 404
    await (await reopen(browser, own_server, good.code, [good[0].token])).move()


async def test_a_stranger_cannot_erase_a_game_that_was_only_locked_when_the_server_looked(
    tmp_path, monkeypatch
):
    with closing(Database(tmp_path)) as database:
        room, _ = await RoomRegistry(database, GAMES, ServerLimits()).create(
            "after-dark", ["Ann", "Bo"], "mine"
        )
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *words, **more: connect(*words, **more | {"timeout": 0}))
    with closing(connect(own_file(tmp_path, room.code), isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with closing(Database(tmp_path, serving=True)) as database:
            assert await RoomRegistry(database, GAMES, ServerLimits()).forget("a stranger", room.code) is None
    assert await opens(tmp_path, [room.code])


@each_damage
async def test_a_backup_copies_the_rest_and_names_the_damaged_game(new_browser, own_server, tmp_path, damage):
    bad, good = await couples(new_browser(), own_server)
    spoil(own_file(own_server.data_dir, bad.code), damage)
    for target in (tmp_path / "while running", tmp_path / "after a restart"):
        result = run("backup", target, data_dir=own_server.data_dir)
        assert (result.returncode, codes_in(target)) == (3, [good.code])
        assert re.fullmatch(rf".*private.{bad.code}\.\w+ is damaged, .*\n", result.stderr)
        own_server.restart()


@each_damage
@pytest.mark.parametrize("frozen", OLDER, ids=lambda path: path.name)
async def test_an_upgrade_sets_a_damaged_game_aside_and_goes_on(tmp_path, caplog, frozen, damage):
    _, (bad, *good) = thaw_apart(frozen, tmp_path)
    spoilt = spoil(own_file(tmp_path, bad), damage).read_bytes()
    assert await opens(tmp_path, [*good, *codes_in(tmp_path / FILE_NAME)])
    aside = tmp_path / f"private/{bad}.damaged"
    assert (str(aside) in caplog.text, aside.read_bytes()) == (True, spoilt)


@pytest.mark.parametrize("upgraded", [False, True], ids=["before an upgrade", "after it"])
async def test_no_stray_bytes_in_one_game_stop_a_backup_an_upgrade_or_its_erasing(tmp_path, upgraded):
    random, start = Random(0), tmp_path / "start"
    browser, (bad, *good) = thaw_apart(OLDER[-1], start)
    if upgraded:
        Database(start).close()

    def stray(whole):
        at = random.randrange(100, random.choice([PAGE, 16 * PAGE, len(whole)]) - 64)
        return whole[:at] + random.randbytes(size := random.choice([1, 64])) + whole[at + size :]

    for attempt in range(15):
        folder = shutil.copytree(start, tmp_path / str(attempt))
        spoil(own_file(folder, bad), stray)
        left_out = back_up(folder, folder / "copy")
        assert set(codes_in(folder / "copy")) >= ({*good} if left_out else {bad, *good})
        with closing(Database(folder, serving=True)) as database:
            registry = RoomRegistry(database, GAMES, ServerLimits())
            assert {game.code for game in registry.memberships.saved_games(browser)} >= set(good)
            await registry.forget(browser, bad)
        assert not list(folder.glob(f"private/{bad}*"))


@pytest.mark.parametrize("frozen", OLDER, ids=lambda path: path.name)
async def test_an_upgrade_that_stopped_after_the_main_file_is_backed_up_whole_and_then_finished(
    tmp_path, frozen
):
    folder, copy = tmp_path / "data", tmp_path / "copy"
    _, private = thaw_apart(frozen, folder)
    (folder / "private").rename(tmp_path / "later")
    Database(folder).close()
    (tmp_path / "later").rename(folder / "private")
    copy.mkdir()
    assert back_up(folder, copy / FILE_NAME) == []
    assert await opens(copy, private)
    assert await opens(folder, private)


@pytest.mark.parametrize("frozen", sorted(HERE.glob("format-?-evenings")), ids=lambda path: path.name)
async def test_a_backup_of_any_format_has_its_private_games(tmp_path, frozen):
    _, private = thaw_apart(frozen, tmp_path / "data")
    assert back_up(tmp_path / "data", tmp_path / FILE_NAME) == []
    assert await opens(tmp_path, private)


@pytest.mark.parametrize("damage", [DAMAGE[how] for how in DAMAGE if how != "emptied"])
def test_a_damaged_main_file_is_named_with_how_to_restore_it(tmp_path, damage):
    thaw(OLDER[-1], tmp_path)
    spoilt = spoil(tmp_path / FILE_NAME, damage).read_bytes()
    for work in (lambda: back_up(tmp_path, tmp_path / "copy"), lambda: Database(tmp_path, serving=True)):
        with pytest.raises(Refused, match=rf"{FILE_NAME} is damaged\. To restore a backup"):
            work()
    assert (tmp_path / FILE_NAME).read_bytes()[100:] == spoilt[100:]
    assert not (tmp_path / "copy").exists()


@pytest.mark.parametrize("restart", [False, True], ids=["in place", "set aside"])
async def test_a_backup_beside_the_old_private_folder_replaces_only_its_damaged_games(
    new_browser, own_server, tmp_path, restart
):
    browser, restored = new_browser(), tmp_path / "restored"
    bad, good = await couples(browser, own_server)
    restored.mkdir()
    back_up(own_server.data_dir, restored / FILE_NAME)
    await good.move()
    spoil(own_file(own_server.data_dir, bad.code), DAMAGE["overwritten" if restart else "blank inside"])
    shutil.copytree(own_server.data_dir / "private", restored / "private")
    with Server(restored) as server:
        for table in (bad, good):
            assert (await reopen(browser, server, table.code, [table[0].token])).rev == table.rev
    assert not list(restored.rglob("*.damaged"))


def as_a_user():
    """Root may write anywhere, unless it gives that up. For anyone else this fails, and need not work."""
    drop_capability, override_permissions = 24, 1
    ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0)


@pytest.mark.skipif(sys.platform != "linux", reason="it needs prctl")
@pytest.mark.parametrize("killed", [False, True], ids=["stopped", "killed"])
async def test_a_read_only_folder_is_refused_in_words_and_can_be_backed_up(
    http, own_server, tmp_path, killed
):
    def daresay(*words):
        command = [*COMMAND, *words, "--data-dir", folder]
        return subprocess.run(
            command, preexec_fn=as_a_user, input="", capture_output=True, text=True, timeout=90
        )

    folder = own_server.data_dir
    codes = [(await party(http, own_server, ["Ann", "Bo"], game=game)).code for game in GAMES]
    own_server.kill()
    if not killed:
        Database(folder).close()
    assert (folder / f"{FILE_NAME}-wal").exists() == killed
    for each in (folder, folder / "private"):
        each.chmod(0o500)
    for words in (["serve", "--host", "127.0.0.1", "--port", "0"], ["play", "dare", "Cy", "Di"]):
        assert re.fullmatch(r"Daresay cannot keep its data in .* is read-only.*\n", daresay(*words).stderr)
    daresay("backup", tmp_path / "copy").check_returncode()
    assert codes_in(tmp_path / "copy") == sorted(codes)


def size_of(folder):
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())


@pytest.mark.parametrize("make", [thaw, thaw_apart], ids=["as restored", "with private files"])
@pytest.mark.parametrize("frozen", [*OLDER, HERE / f"format-{FORMAT - 1}"], ids=lambda path: path.name)
def test_an_upgrade_first_asks_for_all_the_space_that_it_then_takes(tmp_path, monkeypatch, frozen, make):
    make(frozen, tmp_path)
    with monkeypatch.context() as full_disk:
        full_disk.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
        with pytest.raises(Refused, match=r"needs \d+ MB of free disk space, and there is 0 MB") as refusal:
            Database(tmp_path, serving=True)
    for file in tmp_path.rglob("*.sqlite3"):
        with closing(sqlite3.connect(file)) as database:
            assert database.execute("PRAGMA user_version").fetchone()[0] < FORMAT
    asked = int(re.search(r"needs (\d+)", refusal.value.message)[1]) * 1_000_000
    sizes, connect = [size_of(tmp_path)], sqlite3.connect

    class Measured(sqlite3.Connection):
        def __init__(self, *words, **more):
            super().__init__(*words, **more)
            self.set_trace_callback(lambda _: sizes.append(size_of(tmp_path)))

    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=asked))
    monkeypatch.setattr(sqlite3, "connect", lambda *words, **more: connect(*words, **more, factory=Measured))
    with closing(Database(tmp_path, serving=True)):
        taken = max(*sizes, size_of(tmp_path)) - sizes[0]
    assert 0 < taken <= asked


PAUSED_BACKUP = """
import sys
from daresay import cli
from daresay.storage import backup
copy_rooms = backup._copy_rooms
def pausing(*words):
    left_out = copy_rooms(*words)
    print("copied", flush=True)
    sys.stdin.read()
    return left_out
backup._copy_rooms = pausing
cli.main()
"""


@contextmanager
def paused_backup(folder, target):
    """One that has copied every game, and goes on when its input ends."""
    command = [sys.executable, "-c", PAUSED_BACKUP, "backup", target, "--data-dir", folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().strip() == b"copied"
        yield process


@pytest.mark.parametrize("end", ["terminate", "kill"])
def test_a_killed_backup_leaves_nothing(tmp_path, end):
    thaw_apart(OLDER[-1], tmp_path / "data")
    (copies := tmp_path / "copies").mkdir()
    with paused_backup(tmp_path / "data", copies / "monday") as backup:
        assert b"after-dark" in everything_in(copies)
        getattr(backup, end)()
        backup.stdout.read()  # which ends only when all that the backup started has ended
    assert not list(copies.iterdir())


def test_a_backup_clears_away_what_a_power_cut_left_and_nothing_else(tmp_path):
    thaw_apart(OLDER[-1], tmp_path / "data")
    (copies := tmp_path / "copies").mkdir()
    with paused_backup(tmp_path / "data", copies / "monday") as slow:
        (draft,) = copies.iterdir()
        for name in (f"cut{draft.suffix}", "novel.unfinished"):
            shutil.copy(draft, copies / name)
        back_up(tmp_path / "data", copies / "tuesday")
        slow.communicate()
    assert sorted(file.name for file in copies.iterdir()) == ["monday", "novel.unfinished", "tuesday"]
