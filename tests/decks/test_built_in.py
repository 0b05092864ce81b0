import subprocess
import sys
from pathlib import Path

import daresay.decks
from daresay.decks import builtin, read_deck
from daresay.games import GAMES


def test_the_importer_finds_no_fault_in_the_built_in_files_and_reads_the_same_cards():
    files = (Path(daresay.decks.__file__).parent / "builtin" / "en").glob("*.csv")
    readings = [read_deck(file.read_bytes(), file.name) for file in files]
    assert [problem for reading in readings for problem in reading.problems] == []
    assert {card for reading in readings for card in reading.cards} == {
        card for game in GAMES for card in builtin(game)
    }


def test_start_up_imports_no_parser():
    script = "import sys, daresay.decks as decks; decks.builtin('dare'); print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert {"chardet", "openpyxl", "yaml"}.isdisjoint(modules.split())
