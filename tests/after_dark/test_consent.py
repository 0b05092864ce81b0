import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from daresay.core.match import new_match
from daresay.core.topics import TOPICS
from daresay.decks import builtin
from daresay.games.after_dark import AFTER_DARK
from daresay.games.after_dark.actions import (
    Accept,
    Announce,
    AnswerPenalty,
    Choose,
    ConfirmAdult,
    DrawAnother,
    Dress,
    EndRound,
    KeepClothesOn,
    Play,
    Remove,
    SetLimits,
    Stop,
    TellTruth,
)
from daresay.games.after_dark.selector import STRIP
from daresay.games.after_dark.state import WORTH, NoCard
from tests.support.cards import after_dark_cards, card
from tests.support.playing import check_every_offer_applies, check_it_survives_saving, random_moves
from tests.support.tables import couple, unready_couple

TRUTH, DARE, SPIN = ([Choose(pick), Play()] for pick in ("truth", "dare", "selector"))
LEVELS = ["sweet", "flirty", "steamy"]


def test_each_player_confirms_for_themselves_before_any_card():
    table = unready_couple().by("Ann", ConfirmAdult(), SetLimits(), Dress())
    assert (table.moves("Ann"), table.moves("Bo"), table.match.drawn) == ([], [ConfirmAdult()], [])


def test_no_undo_goes_back_into_the_private_set_up():
    assert couple().match.past == ()


def test_the_game_plays_up_to_the_lower_level():
    cards = [card(kind, level, level=level) for kind in ("truth", "dare") for level in LEVELS]
    table = couple(cards=cards, ann=SetLimits("steamy"), bo=SetLimits("flirty"), warm_up=False)
    drawn = set()
    for _ in range(6):
        drawn.add(table.play(*TRUTH).view.card.text)
        table.play(TellTruth(), EndRound())
    assert drawn == {"sweet", "flirty"}


@pytest.mark.parametrize(("moves", "drawn"), [(TRUTH, "woman"), (DARE, "man")])
def test_a_card_must_fit_the_one_who_would_do_it(moves, drawn):
    cards = [
        card(kind, who, level="sweet", for_=who) for kind in ("truth", "dare") for who in ("woman", "man")
    ]
    table = couple(cards=cards, ann=SetLimits(fits=("woman",)), bo=SetLimits(fits=("man",)))
    assert table.play(*moves).phase.card.for_ == drawn


def test_when_limits_leave_no_card_they_stay_and_the_round_can_end_for_free():
    table = couple(cards=after_dark_cards(tags=("kissing",)), bo=SetLimits(topics=("kissing",))).play(*TRUTH)
    assert (table.phase, table.moves("Ann")) == (NoCard("truth"), [EndRound()])
    assert "End the round for free" in table.prompt(0)
    assert (table.play(EndRound()).mover, table.tokens("Ann")) == ("Bo", 0)


def test_the_tags_of_a_couples_own_deck_can_be_ruled_out():
    table = couple(cards=after_dark_cards(tags=("tickling",)), ann=SetLimits(topics=("tickling",)))
    assert table.play(*DARE).phase == NoCard("dare")


def test_stop_ends_the_game_with_no_loser_and_no_penalty():
    table = couple(penalty="Dishes").play(*[AnswerPenalty(agree=True)] * 2, *DARE).by("Bo", Stop())
    assert (table.match.outcome.winner, table.view.loser, table.view.penalty) == (None, None, None)


def test_with_clothes_on_garments_are_counters_and_no_card_undresses():
    table = couple(cards=after_dark_cards(strip=1), spins=[STRIP], clothes_on=True).play(*SPIN)
    assert "give up 1 counter" in table.prompt(0)
    assert table.play(Remove("socks"), *DARE).phase == NoCard("dare")


def test_choosing_clothes_on_replaces_a_card_that_undresses():
    table = couple(cards=after_dark_cards(tags=("undressing",))).play(*DARE, Announce())
    assert table.by("Bo", KeepClothesOn()).phase == NoCard("dare")


limits = st.builds(
    SetLimits,
    st.sampled_from(LEVELS),
    st.lists(st.sampled_from(list(TOPICS)), unique=True, max_size=6).map(tuple),
    st.lists(st.sampled_from(["woman", "man"]), unique=True).map(tuple),
)
wardrobes = st.lists(st.sampled_from(list(WORTH)), unique=True).map(tuple)


@settings(derandomize=True, max_examples=120, deadline=None, database=None)
@given(
    st.integers(0, 10**6),
    st.sampled_from(["open", "steady", "quick"]),
    st.integers(0, 5),
    st.tuples(limits, limits),
    st.tuples(wardrobes, wardrobes),
)
def test_in_any_game_the_worth_adds_up_and_no_card_crosses_a_limit(seed, pace, extra, chosen, worn):
    match = new_match(
        AFTER_DARK, ["Ann", "Bo"], builtin("after-dark"), seed=seed, pace=pace, extra_tokens=extra
    )
    for seat in (0, 1):
        match = match.act(seat, ConfirmAdult()).act(seat, chosen[seat]).act(seat, Dress(worn[seat]))
    lost_to_strips = 0
    for before, _, action, after in random_moves(match, seed=seed):
        check_every_offer_applies(before, (0, 1))
        check_it_survives_saving(after)
        assert all(Stop() in before.actions(seat) for seat in (0, 1))
        state = after.state
        lost_to_strips += WORTH[action.garment] if isinstance(action, Remove) else 0
        if after.now.draws.thrown != before.now.draws.thrown:
            dare = getattr(before.state.phase, "dare", before.state.phase)
            lost_to_strips -= sum(map(WORTH.get, getattr(dare, "taken", ())))
        held = sum(player.tokens + sum(map(WORTH.get, player.wearing)) for player in state.players)
        assert held + lost_to_strips == 2 * (9 + extra)
        assert min(player.tokens for player in state.players) >= 0
        assert 1 <= state.counter <= 6
        for drawn in after.drawn:
            doer = state.mover if drawn.kind == "truth" else 1 - state.mover
            assert LEVELS.index(drawn.level) <= min(LEVELS.index(own.level) for own in chosen)
            assert not set(drawn.tags) & {*chosen[0].topics, *chosen[1].topics}
            assert drawn.for_ in ("anyone", *chosen[doer].fits)
            assert not (state.options.clothes_on and (drawn.strip or "undressing" in drawn.tags))


def test_after_an_undo_a_dare_that_one_has_read_is_kept_from_the_other():
    table = couple().play(*DARE)
    read = table.phase.card
    table.undo().play(*TRUTH, TellTruth(), EndRound(), *DARE)
    assert (table.mover, table.phase.card != read) == ("Bo", True)
    assert table.play(Announce(), Accept(), EndRound(), *DARE).phase.card == read


def test_an_undo_reaches_past_a_redraw_and_neither_the_card_nor_the_clothes_rule_goes_back():
    table = couple().play(*DARE, Announce())
    thrown = table.phase.card
    table.by("Bo", DrawAnother(), KeepClothesOn()).undo()
    assert (table.phase.card != thrown, table.view.clothes_on) == (True, True)
    assert table.undo().moves("Ann")[0] == Play()


def test_keeping_clothes_on_does_not_tell_the_partner_what_a_private_dare_was_about():
    def what_bo_sees(*tags):
        table = couple(cards=after_dark_cards(tags=tags)[45:] + after_dark_cards(15))
        table.play(*DARE)
        while table.phase.card.tags != tags:
            table.play(DrawAnother())
        match = table.by("Bo", KeepClothesOn()).match
        return AFTER_DARK.view(match.state), match.events, match.news

    assert what_bo_sees("undressing") == what_bo_sees()


def test_only_the_commonest_of_a_decks_many_tags_are_offered():
    cards = [card("dare", str(n), level="sweet", tags=(f"tag{n}", "common")) for n in range(500)]
    topics = unready_couple(cards=cards + after_dark_cards(1)).state.topics
    assert (len(topics), "common" in topics) == (len(TOPICS) + 40, True)


def test_space_around_a_penalty_is_not_kept():
    assert AFTER_DARK.options({"penalty": " " * 60_000 + "Dishes"}).penalty == "Dishes"
