"""Warming up, changing limits, the closing card, and the next evening."""

import pytest

from daresay.core.match import begin
from daresay.core.people import seated
from daresay.games.after_dark import AFTER_DARK
from daresay.games.after_dark.actions import (
    Accept,
    Announce,
    AnswerPenalty,
    ChangeLimits,
    Choose,
    ConfirmAdult,
    DrawAnother,
    Dress,
    EndRound,
    Play,
    Remember,
    SameAsLastTime,
    SetLimits,
    Skip,
    Star,
    Stop,
    TellTruth,
    Trade,
)
from daresay.games.after_dark.limits import Limits
from daresay.games.after_dark.selector import DOUBLE_DARE
from tests.support.cards import after_dark_cards, card
from tests.support.tables import couple, unready_couple

TRUTH, DARE, SPIN = ([Choose(pick), Play()] for pick in ("truth", "dare", "selector"))
TELL = [TellTruth(), EndRound()]
LEVELS = ["sweet", "flirty", "steamy"]
BOTH = ("woman", "man")
CARDS = [
    card(kind, f"{kind} {level} {n}", level=level, tags=("food",) * (n % 2))
    for kind in ("truth", "dare", "closing")
    for level in LEVELS
    for n in range(60)
]


def evening(ann="steamy", bo="steamy", **how):
    return couple(cards=CARDS, ann=SetLimits(ann), bo=SetLimits(bo), **how)


def truths(table, rounds):
    told = []
    for _ in range(rounds):
        told.append(table.play(*TRUTH).phase.card)
        table.play(*TELL)
    return told


def rematch(table):
    table.match = begin(
        AFTER_DARK,
        seated(["Ann", "Bo"]),
        table.state.options,
        table.match.dealer,
        table.match.now.draws.thrown,
        table.state,
    )
    return table


@pytest.mark.parametrize("ann", LEVELS)
@pytest.mark.parametrize("bo", LEVELS)
def test_six_sweet_rounds_then_a_rise_to_the_lower_level_which_is_never_passed(ann, bo):
    top = min(map(LEVELS.index, (ann, bo)))
    levels = [LEVELS.index(told.level) for told in truths(evening(ann, bo), 50)]
    assert (levels[:6], max(levels)) == ([0] * 6, top)
    assert levels[23:].count(top) >= 0.7 * len(levels[23:])


def test_garments_that_have_gone_bring_the_boldest_cards_sooner():
    def first_steamy(*traded):
        return [told.level for told in truths(evening().by("Ann", *map(Trade, traded)), 24)].index("steamy")

    assert 6 < first_steamy("jacket", "shoes", "socks", "shirt") < first_steamy()


def test_an_option_starts_at_the_level_at_once():
    assert truths(evening(warm_up=False), 1)[0].level == "steamy"


def test_a_limit_changes_in_private_and_a_card_that_no_longer_fits_is_redrawn():
    table = evening(warm_up=False).play(*TRUTH)
    before, history = table.view, table.match.now.history
    table.by("Bo", ChangeLimits("steamy", ("kissing",), BOTH))
    assert (table.view, table.match.now.history, table.match.events) == (before, history, [])
    assert table.by("Bo", ChangeLimits("sweet", ("food",), BOTH)).phase.card.level == "sweet"
    table.undo().play(Play(), *TELL)
    assert {(told.level, told.tags) for told in truths(table, 12)} == {("sweet", ())}


def test_a_shared_phone_shows_no_old_limits_and_adds_to_them_unless_told_otherwise():
    table = couple(ann=SetLimits("flirty", ("food",), ("woman",)))
    offered = next(action for action in table.match.actions(0) if isinstance(action, ChangeLimits))
    assert table.label("Ann", offered) == couple().label("Ann", offered)
    table.by("Ann", ChangeLimits("same", ("loud",), BOTH, old="keep"))
    assert table.player("Ann").limits == Limits("flirty", ("food", "loud"), ("woman",))
    table.by("Ann", ChangeLimits("steamy", (), BOTH, old="keep"))
    assert table.player("Ann").limits == Limits("steamy", ("food", "loud"), ("woman",))


def test_a_shared_phones_form_leaves_the_level_alone_unless_one_is_picked():
    match = couple().match
    offered = next(action for action in match.actions(0) if isinstance(action, ChangeLimits))
    levels = match.rules.wording.label(match.state, 0, offered, None).blanks[0].choices
    assert [choice.value for choice in levels if choice.chosen] == ["same"]


@pytest.mark.parametrize(("length", "rounds"), [("short", 24), ("long", 48)])
def test_an_evening_that_nobody_has_lost_ends_on_a_closing_card_within_the_limits(length, rounds):
    table = couple(
        cards=CARDS, ann=SetLimits("flirty", ("food",)), bo=SetLimits("steamy"), length=length, penalty="Tea"
    )
    truths(table.play(*[AnswerPenalty(agree=True)] * 2), rounds)
    closing = table.phase.closing
    assert (table.match.outcome.winners, table.view.penalty, table.view.recap.closing) == (
        (),
        None,
        closing.text,
    )
    assert (closing.level in LEVELS[:2], closing.tags) == (True, ())
    assert sum(record.truths for record in table.view.recap.records) == rounds


def test_each_players_last_choice_stays_selected_and_the_rulebooks_buttons_stay():
    table = couple().play(*TRUTH, *TELL, *DARE, Announce(), Accept(), EndRound())
    assert table.moves("Ann") == [Play(), *map(Choose, ("truth", "dare", "selector"))]
    assert table.play(Play()).phase.card.kind == "truth"


def test_a_player_who_is_short_is_told_the_price_and_the_card_stays_uncovered():
    table = couple(spins=[DOUBLE_DARE], cards=after_dark_cards(items=2), extra_tokens=1).play(*SPIN)
    decision = AFTER_DARK.decision(table.state)
    assert "costs 4 tokens. Trade garments worth 3" in table.play(Skip()).prompt(0)
    assert "4" not in table.prompt(None)
    assert AFTER_DARK.decision(table.state) == decision


@pytest.mark.parametrize(("agree", "told"), [(True, "so it counts"), (False, "so there is none")])
def test_both_are_told_whether_the_penalty_counts(agree, told):
    table = couple(penalty="Tea").by("Ann", AnswerPenalty(agree=True)).by("Bo", AnswerPenalty(agree=agree))
    assert told in table.match.now.history[0]
    assert (table.view.penalty, table.view.penalty_declined) == ("Tea" if agree else None, not agree)


def test_a_cards_secret_is_for_the_one_who_does_it():
    table = couple(cards=after_dark_cards(secret="Hum")).play(*DARE, Announce())
    assert (table.secret("Ann"), table.secret("Bo").words) == (None, "Hum")


def first_evening(*who_ask):
    table = unready_couple(cards=CARDS)
    table.by("Ann", ConfirmAdult(), SetLimits("flirty", ("food",)), Dress(("shirt", "underwear")))
    table.by("Bo", ConfirmAdult(), SetLimits("steamy"), Dress())
    redrawn = table.play(*TRUTH).phase.card
    starred = table.play(DrawAnother(), Star(True)).phase.card
    assert table.play(Stop()).view.recap.highlights == (starred.text,)
    for name in who_ask:
        table.by(name, Remember(True))
    return rematch(table), starred, redrawn


def test_if_both_ask_the_next_evening_takes_one_confirmation_each_and_knows_their_cards():
    table, starred, redrawn = first_evening("Ann", "Bo")
    assert table.by("Ann", SameAsLastTime()).view.phase == "preparing"
    table.by("Bo", SameAsLastTime())
    assert (table.player("Ann").wearing, table.tokens("Ann")) == (("shirt", "underwear"), 6)
    table.match.dealer._seen = {starred.id: 1}
    told = truths(table, 70)
    assert (starred in told[:9], redrawn in told) == (True, False)
    assert {(each.level in LEVELS[:2], each.tags) for each in told} == {(True, ())}


def test_if_only_one_asks_it_is_an_ordinary_rematch():
    table, _, _ = first_evening("Ann")
    assert (table.moves("Ann"), table.state.starred, table.player("Ann").remembers) == (
        [ConfirmAdult()],
        (),
        False,
    )
