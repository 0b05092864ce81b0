"""Nothing in a file is ignored unseen."""

import json
import re
from itertools import count

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from daresay.core.refusal import Refused
from daresay.decks import ImportOptions
from daresay.decks.from_text import csv_rows, text_rows
from daresay.decks.from_tree import json_rows
from tests.decks.files import read

SEEDED = settings(derandomize=True, max_examples=300, deadline=None)
KINDS = st.sampled_from([None, "dare", "question"])
# Each @ becomes a word of its own, which can then be looked for.
LINES = ["@", "- @", "1. Hop on @", "  @", "# @", "@:", "Dare: @", "Q: @?", "A: @", "**@**", "<!-- @ -->"]
LINES += ["@ dares", "| @ |", "@? | @", "@ | level: @", "@,@", "@\t@", '"@', "", "---", "Truths", "kind,text"]
KEYS = ["@", "@ on it?", "text", "answer", "dares", "rules", "meta", "level", "type", "name", "options", "1"]
ROWS = {"a.txt": text_rows, "a.csv": csv_rows, "a.json": json_rows}
TREES = st.recursive(
    st.sampled_from(["@", "Hop on @"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3),
    max_leaves=8,
)


def unseen(template, filename, kind):
    """The words that are in no card, problem or question, and in no row or column listed as left out."""
    numbers = count()
    content = re.sub("@", lambda _: f"z{next(numbers)}z", template)
    try:
        reading = read(content, filename, kind=kind, level="family")
    except Refused:
        reject()
    for entry in reading.entries:
        assert sum(map(bool, (entry.card, entry.problem, entry.left_out))) == 1
    rows = list(ROWS[filename](content, ImportOptions(kind=kind)))
    listed = [row.text(*reading.unused) for row in rows]
    listed += [re.sub("^[^|\t]*", "", row.line) for row in rows if reading.unused.keys() & {"|", "answer"}]
    seen = repr((reading.entries, reading.asks, reading.columns, listed))
    return [word for word in re.findall(r"z\d+z", content) if word not in seen]


@SEEDED
@given(st.lists(st.sampled_from(LINES), max_size=8), st.sampled_from(["a.txt", "a.csv"]), KINDS)
def test_every_line_is_a_card_a_problem_or_listed_as_left_out(lines, filename, kind):
    assert unseen("\n".join(lines), filename, kind) == []


@SEEDED
@given(TREES, KINDS)
def test_so_is_every_key_and_value(tree, kind):
    assert unseen(json.dumps(tree), "a.json", kind) == []


@pytest.mark.parametrize(
    ("content", "filename", "unused"),
    [
        ("text,id,\nHop,,\nSit,7,", "a.csv", {"id": "7"}),
        ("text,answer\nHop,Ann", "a.csv", {"answer": "Ann"}),
        ("text,who,picture\nHop,Ann,hop.png", "a.csv", {"who": "Ann", "picture": "hop.png"}),
        ("Hop | Ann", "a.txt", {"|": "Ann"}),
        ("- text: Hop\n  by: [{name: {first: Ann}}]", "a.yaml", {"by name first": "Ann"}),
        ("ann: {text: Hop}", "a.yaml", {"key": "ann"}),
    ],
)
def test_a_column_that_is_not_used_is_listed(content, filename, unused):
    assert read(content, filename, kind="dare").unused == unused
