"""The rules pages, whose paragraphs are put together from sentences."""

import re

import pytest

from daresay.games import GAMES


@pytest.mark.parametrize("game", GAMES)
async def test_no_sentence_runs_into_the_next(http, server, game):
    page = await (await http.get(f"{server.url}/{game}/rules")).text()
    assert re.findall(r"[a-z]+[.!?][A-Z][a-z]+", page) == []
