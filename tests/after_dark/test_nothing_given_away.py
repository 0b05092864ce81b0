"""Neither a limit nor a dare that only one has read can be worked out from what becomes of a card."""

import pytest

from daresay.games.after_dark.actions import (
    ChangeLimits,
    Choose,
    EndRound,
    KeepClothesOn,
    Play,
    TellTruth,
    Trade,
)
from tests.support.cards import after_dark_cards, card
from tests.support.tables import couple

TRUTH, DARE = ([Choose(pick), Play()] for pick in ("truth", "dare"))
CARDS = [card("dare", f"food {n}", level="sweet", tags=("food",)) for n in range(40)] + after_dark_cards(10)


def ruling_out(*topics):
    return ChangeLimits("sweet", topics, ("woman", "man"))


CHANGES = [ruling_out("food"), ruling_out("loud"), ruling_out(), KeepClothesOn()]


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("who", ["Ann", "Bo"])
def test_a_private_dare_goes_at_any_change_and_no_undo_brings_it_back(who, change):
    table = couple(cards=CARDS).play(*DARE)
    read = table.phase.card
    assert read.tags == ("food",)
    second = table.by("Bo", Trade("socks"), Trade("shoes")).by(who, change).phase.card
    assert second != read
    assert [table.undo().phase.card, table.undo().phase.card] == [second, second]
    assert table.undo().play(Play()).phase.card == second


@pytest.mark.parametrize("change", CHANGES)
def test_a_dare_that_an_undo_put_back_goes_at_any_change(change):
    table = couple(cards=CARDS).play(*DARE)
    read = table.phase.card
    assert table.undo().by("Bo", change).play(Play()).phase.card != read


@pytest.mark.parametrize("change", CHANGES)
def test_after_a_change_and_an_undo_no_dare_that_one_has_read_is_dealt_to_the_other(change):
    table = couple().play(*DARE)
    read = [table.phase.card, table.by("Bo", change).phase.card]
    table.undo().play(*TRUTH, TellTruth(), EndRound(), *DARE)
    assert (table.mover, table.phase.card in read) == ("Bo", False)
