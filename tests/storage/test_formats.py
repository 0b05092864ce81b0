import json
import sqlite3
from contextlib import closing
from typing import get_args, get_type_hints

import pytest

from daresay.core.refusal import Refused
from daresay.games import GAMES
from daresay.storage.database import Database
from daresay.storage.folder import FILE_NAME
from daresay.storage.format import FORMAT
from tests.storage.format import HERE, next_cards, shape, thaw
from tests.support.server import Server
from tests.support.wire import reopen

SINCE_FORMAT_3 = [
    ("truth-or-dare", phase) for phase in ("picking", "writing", "guessing", "unmasking", "duelling")
]


def test_the_stored_shape_does_not_change_while_the_number_stays():
    frozen = json.loads((HERE / f"format-{FORMAT}/shape.json").read_text(encoding="utf-8"))
    assert json.loads(json.dumps(shape())) == frozen


def test_no_stored_field_has_a_default_that_a_later_release_could_change():
    types = shape()["types"]
    del types["Person"]  # see the next test
    for each in types.values():
        fields = len(each.get("properties") or each["prefixItems"])
        assert fields == (len(each["required"]) if "required" in each else each["minItems"])


def test_a_game_is_saved_without_its_people(tmp_path):
    thaw(HERE / f"format-{FORMAT}", tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        saves = [json.loads(body) for (body,) in database.execute("SELECT body FROM snapshots")]
    assert {len(save["snapshot"]["state"]["people"]) for save in saves} == {0}


def test_each_frozen_save_of_this_format_has_the_same_roll_and_cards_to_come(tmp_path):
    frozen = HERE / f"format-{FORMAT}"
    pinned = json.loads((frozen / "next-cards.json").read_text(encoding="utf-8"))
    assert next_cards(tmp_path, thaw(frozen, tmp_path)) == pinned


@pytest.mark.parametrize("frozen", sorted(HERE.glob("format-?")), ids=lambda path: path.name)
async def test_frozen_saves_of_every_phase_open_and_play_to_the_end(http, tmp_path, frozen):
    phases = set()
    rooms = thaw(frozen, tmp_path)
    with Server(tmp_path) as server:
        for moment, room in rooms.items():
            table = await reopen(http, server, room["code"], room["tokens"])
            phases.add((moment.split("/")[0], (table.game or {"phase": "lobby"})["phase"]))
            for device in (device for device in table.devices if device.state["room"]):
                for id in (id for id in device.tools if id.startswith("come-back")):
                    await device.act(id)
            await table.finish()
    for game in {game for game, _ in phases}:
        union = get_type_hints(GAMES[game].state_type)["phase"]
        newer = () if frozen.name == f"format-{FORMAT}" else SINCE_FORMAT_3
        assert phases > {(game, each.__struct_config__.tag) for each in get_args(union)} - {*newer}


def test_a_newer_format_is_refused_untouched(tmp_path):
    Database(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(Refused, match="newer Daresay"):
        Database(tmp_path, serving=True)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before
