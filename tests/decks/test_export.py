import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from daresay.core.cards import RUNGS
from daresay.decks import builtin, write_csv
from daresay.decks.vocabulary import ANSWERED, QUESTIONS
from daresay.games import GAMES
from tests.decks.files import HEADER, read, workbook
from tests.support.cards import card

PIECES = [*"=+-@'\",;|\t\n #£½😀", "&amp;", "dare", "text", "kids", "sep=", "007", "1. ", "/", "May", "true"]
PIECES += ["<br>", "<b>x</b>", "? | ", "(18+)", "Adults", "{other}", "Retos", "ñ"]
WORDS = st.lists(st.sampled_from(PIECES), max_size=8).map("".join).map(str.strip).filter(bool)
TAGS = st.lists(st.sampled_from(["loud", "=sum", "-ish", "'x", "nsfw"]), unique=True).map(tuple)
PLAYED = sorted(
    {
        (kind, level, game.cards.adult)
        for game in GAMES.values()
        for kind in game.cards.kinds
        for level in game.cards.levels
    }
)


@st.composite
def any_card(draw):
    kind, level, is_adult = draw(st.sampled_from(PLAYED))
    optional = st.just("") | WORDS
    return card(
        kind,
        draw(WORDS),
        answer=draw(WORDS if kind in QUESTIONS else optional) if kind in ANSWERED else "",
        level=level,
        tags=draw(TAGS),
        seconds=draw(st.none() | st.integers(1, 3600)),
        items=draw(st.integers(1, 20)),
        strip=draw(st.integers(0, 7)) if is_adult and kind == "dare" else 0,
        for_=draw(st.sampled_from(["anyone", "woman", "man"])),
        difficulty=draw(st.sampled_from([None, *RUNGS])) if kind in QUESTIONS else None,
        secret=draw(optional),
        language=draw(st.sampled_from(["en", "es", "de-AT"])),
        picture=draw(st.sampled_from(["", "🐸", "👨‍👩‍👧", "7️⃣", "#️⃣"])),
    )


def test_the_template_is_the_header():
    assert write_csv([]).startswith(HEADER.strip())


@pytest.mark.parametrize("game", ["dare", "after-dark"])
def test_a_built_in_deck_survives_export(game):
    assert tuple(read(write_csv(builtin(game))).cards) == builtin(game)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(any_card(), min_size=1, max_size=4, unique_by=lambda card: card.id))
def test_a_deck_of_any_kinds_reads_back_the_same_and_holds_no_formula(cards):
    table = write_csv(cards)
    assert read(table).cards == cards
    assert read(table, kind="dare", level="kids", language="fr").cards == cards
    for row in csv.reader(io.StringIO(table)):
        assert not any(re.search(r"(^|[;\t\n])[=+\-@]", cell) for cell in row)


def test_difficulties_secrets_and_closing_cards_come_back_from_csv_and_from_a_workbook():
    deck = [
        card("question", "Who?", answer="Me", difficulty=4),
        card("dare", "Mime it", secret="007"),
        card("closing", "Hug {other}", level="sweet", secret="-ish, {other}"),
    ]
    table = write_csv(deck)
    assert read(table).cards == deck
    assert read(workbook(Sheet1=list(csv.reader(io.StringIO(table)))), "deck.xlsx").cards == deck


ANSWERS = ["-40", "=1+1", "007", "3.10", "1/2", "4 July", "12:30", "True", "1e3", "1066", "'69", "'007"]


def test_an_export_comes_back_the_same_through_a_workbook():
    deck = [read(f"{HEADER}question,Number {n}?,x,kids").cards[0] for n in range(len(ANSWERS))]
    deck = [replace(card, answer=answer) for card, answer in zip(deck, ANSWERS, strict=True)]
    table = list(csv.reader(io.StringIO(write_csv(deck))))
    assert [row[2] for row in table[1:] if not row[2].startswith("'")] == ["1066"]
    assert read(workbook(Sheet1=table), "deck.xlsx").cards == deck
