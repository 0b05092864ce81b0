from itertools import islice

import msgspec
import pytest
from msgspec.structs import replace

from daresay.core.chance import Dealer
from daresay.core.match import begin
from daresay.core.packs import Packs
from daresay.decks import builtin
from daresay.games.dare import DARE
from daresay.games.dare.actions import Attempt, JudgeAnswer, Refuse, Roll, ShowAnswer, TakeOn, TakeOverReading
from daresay.simulation import runs
from tests.support.cards import card, dare_cards
from tests.support.playing import check_every_offer_applies, random_moves
from tests.support.tables import changing, dare_table, person

RIGHT, WRONG = JudgeAnswer(right=True), JudgeAnswer(right=False)
BUILT_IN = Packs(DARE.cards, builtin("dare"))
OTHERS = [each for each in dare_cards() if not each.answer]


def questions(rungs=range(1, 7), each=20, **columns):
    return [
        card(kind, f"{kind} {rung} {n}", answer="Yes", difficulty=rung, **columns)
        for kind in ("question", "winner_question")
        for rung in rungs
        for n in range(each)
    ]


def rungs_asked(table, *verdicts):
    """Ann's questions' rungs, as she gets them right or wrong. Bo rests."""
    asked = []
    for verdict in verdicts:
        asked.append(table.put("Ann", square=0).put("Bo", square=9).play(Roll()).phase.card.difficulty)
        table.play(*([RIGHT] if verdict else [WRONG, Refuse()]), Roll())
    return asked


def quiz(*names, cards=None, **options):
    return dare_table(*names, rolls=[1] * 99, cards=(cards or questions()) + OTHERS, target=30, **options)


@pytest.mark.parametrize(
    ("level", "child", "rung"), [("kids", 0, 1), ("family", 0, 3), ("party", 0, 4), ("party", 1, 1)]
)
def test_a_player_starts_on_the_rung_of_the_level_and_a_child_on_the_first(level, child, rung):
    assert rungs_asked(quiz(person("Ann", 0, child=child), "Bo", level=level), True) == [rung]


@pytest.mark.parametrize(
    ("level", "child", "asked"),
    [
        ("family", False, [3, 4, 5, 6, 6, 6, 5, 4, 3, 2, 2, 2]),
        ("party", False, [4, 5, 6, 6, 6, 6, 5, 4, 3, 2, 2, 2]),
        ("kids", False, [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1, 1]),
        ("family", True, [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1, 1]),
    ],
)
def test_right_is_a_rung_up_and_wrong_one_down_but_to_1_only_for_a_child_or_at_a_kids_table(
    level, child, asked
):
    table = quiz(person("Ann", 0, child=child), "Bo", level=level)
    assert rungs_asked(table, *[True] * 5, *[False] * 7) == asked


@pytest.mark.parametrize(("child", "asked"), [(False, [1, 2, 3, 4, 5, 4, 3]), (True, [1, 2, 3, 3, 3, 3, 3])])
def test_past_rung_three_a_kids_table_has_family_questions_but_never_for_a_child(child, asked):
    cards = questions([1, 2, 3]) + questions([4, 5], level="family") + questions([6], level="party")
    table = quiz(person("Ann", 0, child=child), "Bo", cards=cards, level="kids")
    assert rungs_asked(table, *[True] * 4, *[False] * 3) == asked


def test_the_game_winner_question_comes_from_one_rung_higher():
    assert quiz().put("Ann", chips=30, square=43).play(Roll()).phase.card.difficulty == 4


def test_when_a_rung_has_no_unseen_question_the_nearest_serves():
    assert rungs_asked(quiz(cards=questions([1, 2, 6], each=2), level="kids"), *[False] * 5) == [
        1,
        1,
        2,
        2,
        6,
    ]


def test_rungs_are_never_shown_and_carry_over_a_rematch():
    table = quiz()
    rungs_asked(table, True, True)
    assert b"rung" not in msgspec.json.encode([table.view, table.match.events, table.match.now.lines])
    assert DARE.party.rungs(table.state) == {0: 5}
    assert rungs_asked(quiz(person("Ann", 0, rung=5), "Bo"), False, False) == [5, 4]


def test_an_option_deals_everyone_the_same_mixture():
    assert rungs_asked(quiz(same_questions=True), *[True] * 9) == rungs_asked(
        quiz(same_questions=True), *[False] * 9
    )


def test_a_child_on_rung_one_and_an_adult_on_rung_five_both_miss_about_half_and_both_win():
    played = list(islice(runs.games(DARE, BUILT_IN, DARE.default_options, 2, seed=1, knows=[1, 5]), 200))
    for player in runs.report(played, DARE.stand_ins, [1, 5]).players:
        assert 0.35 <= player.missed <= 0.65
        assert player.won >= 1 / 3


@pytest.mark.parametrize("seed", range(6))
def test_at_a_party_a_child_meets_only_kids_cards_and_a_non_reader_never_reads(seed):
    people = [person("Tot", 0, child=True, reads=False), person("Kid", 1, child=True), person("Mum", 2)]
    people += [person("Dad", 3)][: seed % 2]
    start = begin(DARE, tuple(people), DARE.options({"level": "party"}), Dealer(BUILT_IN, str(seed)))
    for before, _, _, match in random_moves(start, seed=seed):
        check_every_offer_applies(before, range(len(people)))
        state, shown = match.state, getattr(match.state.phase, "card", None)
        assert state.reader != 0
        assert TakeOverReading() not in match.actions(0)
        if shown and shown.level != "kids":
            assert state.mover > 1
            assert not any(name in DARE.view(state).card.text for name in ("Tot", "Kid"))
        assert not (shown and shown.secret and state.mover == 0)


def test_with_no_opponent_who_reads_the_mover_reads_and_sees_the_answer_only_after_a_guess():
    table = dare_table("Ann", person("Tot", 1, reads=False), rolls=[1]).play(Roll())
    assert (table.moves("Ann"), table.moves("Tot"), table.secret("Ann")) == ([ShowAnswer()], [], None)
    assert table.phase.card.answer not in table.prompt(0, 0)
    assert table.phase.card.answer in table.play(ShowAnswer()).prompt(0, 0)
    assert table.by("Ann", RIGHT).chips("Ann") == 3


def test_the_other_player_is_drawn_at_random_and_stays_the_same():
    cards = [each for each in dare_cards() if each.kind != "double_dare"]
    cards.append(card("double_dare", "{other}", secret="{other}"))
    table, named = dare_table("Ann", "Bo", "Cy", "Di", rolls=[4, 6, 6, 6] * 12, cards=cards), set()
    for _ in range(12):
        other = table.put("Ann", square=0).play(Roll()).view.card.text
        assert table.undo().play(Roll(), Attempt()).view.card.text == table.secret("Ann").text == other
        named.add(other)
        table.undo().play(Refuse())
        for name in ("Bo", "Cy", "Di"):
            table.put(name, square=4).play(Roll())
    assert named == {"Bo", "Cy", "Di"}


def test_a_secret_is_for_its_performer_alone():
    table = dare_table("Ann", "Bo", "Cy", rolls=[4], cards=dare_cards(secret="Penguin"))
    for action in (Roll(), Attempt()):
        table.play(action)
        assert [name for name in ("Ann", "Bo", "Cy") if table.secret(name)] == ["Ann"]
        assert b"Penguin" not in msgspec.json.encode([table.view, table.match.events, table.match.news])


@pytest.mark.parametrize("roll", [1, 2, 4], ids=["question", "activity", "Double Dare"])
def test_a_card_on_show_is_replaced_when_its_player_is_marked_as_a_child(roll):
    cards = dare_cards(1) + [replace(each, text=f"{each.text} bold", level="party") for each in dare_cards()]
    table = dare_table(rolls=[roll], cards=cards, level="party", same_questions=True).play(Roll())
    assert table.phase.card.level == "party"
    card = changing(table.match, 0, child=True).state.phase.card
    assert (card.kind, card.level) == (table.phase.card.kind, "kids")


def test_an_activity_that_stops_suiting_is_dropped_for_free():
    table = dare_table(rolls=[2], cards=dare_cards(tags=("loud",))).play(Roll(), TakeOn())
    ann = changing(table.match, 0, topics=("loud",)).state.players[0]
    assert (ann.activity, ann.chips) == (None, 2)


@pytest.mark.parametrize(("roll", "then"), [(1, [WRONG]), (2, []), (4, [])])
def test_with_no_card_that_suits_a_square_passes_and_nobody_is_told_whose_limit_it_was(roll, then):
    cards = questions() + [replace(each, tags=("gross",)) for each in OTHERS]
    table = dare_table(person("Ann", 0, topics=("gross",)), "Bo", rolls=[roll], cards=cards).play(
        Roll(), *then
    )
    assert (table.mover, table.chips("Ann"), table.view.card) == ("Bo", 2, None)
    assert "Ann" not in table.match.now.history[-1]
