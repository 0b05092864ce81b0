import sys

import pytest

from daresay.core.refusal import Refused
from daresay.decks import ImportOptions, read_deck, subprocess_reader
from daresay.decks.subprocess_reader import read_deck_apart


async def test_the_child_reads_the_same():
    data = "kind,text,for\n,Say café,man\nquestion,Who?".encode()
    reading = await read_deck_apart(data, "a.csv", ImportOptions(kind="dare", level="kids"))
    assert reading == read_deck(data, "a.csv", ImportOptions(kind="dare", level="kids"))
    assert (len(reading.cards), len(reading.problems)) == (1, 1)


async def test_a_refusal_comes_back():
    with pytest.raises(Refused, match="not valid JSON"):
        await read_deck_apart(b"[", "a.json", ImportOptions())


@pytest.mark.parametrize(
    ("script", "seconds", "code"),
    [("import os; os._exit(9)", 30, "unreadable"), ("import time; time.sleep(60)", 0.05, "too_slow")],
)
async def test_a_child_that_dies_or_hangs_is_a_refusal(monkeypatch, script, seconds, code):
    monkeypatch.setattr(subprocess_reader, "_CHILD", (sys.executable, "-c", script))
    monkeypatch.setattr(subprocess_reader, "MAX_SECONDS", seconds)
    with pytest.raises(Refused) as caught:
        await read_deck_apart(b"Hop", "a.txt", ImportOptions())
    assert caught.value.code == code
