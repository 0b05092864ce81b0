from random import Random

import pytest

from daresay.core.refusal import Refused
from daresay.decks import builtin
from daresay.games.dare.box import box, on_paper, shuffled
from tests.support.cards import card

OWN = [card("question", f"Own {n}?", answer="Yes") for n in range(11)]
OWN += [card("dare", f"Own dare {n}") for n in range(30)]
BUILT_IN = shuffled(builtin("dare"), "family", (), Random(0))


def printed(contents):
    return [each for questions, dare in contents.dare_cards for each in (*questions, dare)]


def test_own_cards_come_first_and_built_in_ones_fill_the_box():
    contents = box(OWN, BUILT_IN, 48, mixed=True)
    assert (len(contents.dare_cards), contents.notes) == (48, [])
    assert [dare for _, dare in contents.dare_cards[:30]] == OWN[11:]
    assert contents.dare_cards[0][0] == OWN[:6]
    assert len(set(printed(contents))) == 48 * 7


def test_a_small_deck_alone_is_printed_whole_and_the_box_says_what_it_lacks():
    contents = box(OWN, BUILT_IN, 48, mixed=False)
    assert set(printed(contents)) == set(OWN)
    notes = " ".join(map(str, contents.notes))
    assert "30 Dare cards, not 48" in notes
    assert "11 questions and 30 dares" in notes
    assert "no Double Dares" in notes


def test_a_small_box_says_how_many_own_cards_it_has_room_for():
    [note] = box(OWN, BUILT_IN, 24, mixed=True).notes
    assert str(note) == "Your own dares: this box has room for 24 of 30."


def test_no_card_with_a_secret_is_printed():
    contents = box([card("dare", "Mime it", secret="A seal")], BUILT_IN, 120, mixed=True)
    assert [each for each in contents.cards() if each.secret] == []
    assert "1 of your own cards is left out: it has a secret" in str(contents.notes[-1])


def test_built_in_cards_are_not_repeated_to_make_up_the_number():
    contents = box([], BUILT_IN, 10_000, mixed=True)
    assert len(set(printed(contents))) == len(printed(contents))
    assert "not 10,000" in str(contents.notes[0])


def test_a_kind_that_nothing_supplies_is_named():
    with pytest.raises(Refused, match="no Double Dares"):
        box(OWN, [], 24, mixed=True)


def test_a_topic_is_left_out_whether_it_is_tagged_or_only_named():
    cards = [card("dare", "Hug {other}"), card("dare", "Poke", tags=("touch",)), card("dare", "Hum")]
    assert shuffled(cards, "party", ["contact"], Random(0)) == cards[2:]


def test_names_become_words():
    words = on_paper("{player} bows. {other} thanks {player}.", "the player", "the reader")
    assert words == "The player bows. The reader thanks the player."
