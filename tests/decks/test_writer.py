import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from daresay.core.cards import Card
from daresay.decks import builtin, template, write_csv
from tests.decks.files import read

PIECES = [*"=+-@'\",;|\t\n #£½😀", "&amp;", "dare", "text", "kids", "sep=", "007", "1. "]
WORDS = st.lists(st.sampled_from(PIECES), max_size=8).map("".join).map(str.strip).filter(bool)
TAGS = st.lists(st.sampled_from(["loud", "=sum", "-ish", "'x"]), unique=True).map(tuple)
QUESTIONS = st.builds(
    lambda text, answer, level, tags: Card("question", text, answer, level, tags, None, 1, 0, "anyone"),
    WORDS,
    WORDS,
    st.sampled_from([None, "kids"]),
    TAGS,
)


def test_the_template_is_the_header():
    assert template() == "kind,text,answer,level,tags,seconds,items,strip,for\n"


@pytest.mark.parametrize("game", ["dare", "after-dark"])
def test_a_built_in_deck_survives_export(game):
    assert tuple(read(write_csv(builtin(game))).cards) == builtin(game)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(QUESTIONS, min_size=1, max_size=4))
def test_an_export_reads_back_the_same_and_holds_no_formula(cards):
    table = write_csv(cards)
    assert read(table).cards == cards
    for row in csv.reader(io.StringIO(table)):
        assert not any(re.search(r"(^|[;\t\n])[=+\-@]", cell) for cell in row)
