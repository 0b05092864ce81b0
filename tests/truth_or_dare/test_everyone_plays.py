"""Picks, guesses, showdowns and All Play."""

from random import Random

import pytest

from daresay.core.chance import GuestCard
from daresay.core.group_game import CallLastRound, CallOff
from daresay.core.packs import Packs
from daresay.core.people import HOST
from daresay.games.truth_or_dare import TRUTH_OR_DARE
from daresay.games.truth_or_dare.actions import (
    Answer,
    ChangeGuess,
    ChangePick,
    Done,
    Duel,
    Guess,
    Next,
    Pick,
    Point,
    ShowTotals,
    Skip,
)
from tests.support.cards import card, dare_cards, table_cards
from tests.support.tables import changing, leaving, person
from tests.support.truth_or_dare import DARE, EVERY_KIND, TRUTH, game, moves, play, scores, view


def lap(people, *turns, **options):
    """A first lap of these turns, or of truths for all."""
    match = game(people, table_rounds="none", **options)
    return play(match, *(turns or [TRUTH, Done()] * len(match.state.people)))


def turn_of(match, seat):
    return [turn.seat for turn in view(match).turns].index(seat)


def picking(match, picks):
    for seat, best in picks.items():
        match = match.act(seat, Pick(turn_of(match, best)))
    return match


def test_each_phone_picks_a_turn_other_than_its_own_and_all_who_tie_for_the_most_score_two():
    match = lap(4)
    assert all(turn.card.text.startswith("<group-truth") for turn in view(match).turns)
    for seat in range(4):
        assert moves(match, seat) == [Pick(n) for n in range(4) if n != turn_of(match, seat)]
    assert scores(picking(match, {0: 1, 1: 0, 2: 0, 3: 1})) == [3, 3, 1, 1]
    changed = picking(match, {0: 1, 1: 0, 2: 0}).act(0, ChangePick(turn_of(match, 2)))
    after = picking(changed, {3: 1})
    assert (scores(after), view(after).phase) == ([3, 1, 1, 1], "choosing")


def test_with_fewer_than_three_phones_anyone_taps_the_name():
    match = lap([person(f"P{seat}", seat, plays_on="shared" if seat else "phone") for seat in range(3)])
    assert all(moves(match, seat) == [Point(0), Point(1), Point(2)] for seat in range(3))
    assert scores(match.act(2, Point(turn_of(match, 0)))) == [3, 1, 1]


def test_too_few_picks_to_be_secret_are_made_again_aloud():
    match = picking(lap(5), {0: 1, 2: 1}).act(HOST, ShowTotals())
    assert (scores(match), moves(match, 0)) == ([1] * 5, list(map(Point, range(5))))


def test_fewer_than_three_turns_get_no_pick_and_a_skipped_one_is_no_turn_to_pick():
    assert view(lap(2)).phase == view(lap(3, TRUTH, Done(), TRUTH, Skip(), TRUTH, Done())).phase == "choosing"
    assert len(view(lap(4, TRUTH, Skip(), *[TRUTH, Done()] * 3)).turns) == 3


def test_a_big_table_picks_every_eight_turns_and_at_the_end():
    match, sizes = game(10, table_rounds="none", turns=2), []
    while view(match).phase != "over":
        if view(match).phase == "picking":
            sizes.append(len(view(match).turns))
            match = match.act(HOST, ShowTotals())
        else:
            match = play(match, TRUTH, Done())
    assert sizes == [8, 8, 4]


def test_a_turn_comes_back_without_its_card_once_that_no_longer_suits_and_not_at_all_for_a_leaver():
    match = lap(5, cards=[*dare_cards(1), *table_cards(9, tags=("work",))])
    turns = view(leaving(changing(match, 0, topics=("work",)), 1)).turns
    assert {turn.seat: turn.card is None for turn in turns} == {0: True, 2: False, 3: False, 4: False}


@pytest.mark.parametrize(
    ("kind", "answers", "guesses", "points"),
    [
        ("most_likely", (3, 3, 1, 0), (3, 1, 3, 2), [1, 0, 1, 0]),
        ("most_likely", (3, 3, 1, 1), (3, 1, 0, 2), [1, 1, 0, 0]),
        ("would_you_rather", (0, 1, 1, 1), (1, 0, 0, 1), [1, 0, 0, 1]),
        ("would_you_rather", (0, 0, 1, 1), (1, 0, 0, 1), [1, 1, 1, 1]),
        ("never_have_i", (0, 0, 0, 1), (3, 1, 4, 3), [1, 0, 0, 1]),
        ("never_have_i", (1, 1, 1, 1), (0, 4, 1, 0), [1, 0, 0, 1]),
    ],
)
def test_a_right_guess_at_the_table_scores_one_and_so_does_any_that_fits_a_tie(
    kind, answers, guesses, points
):
    match = game(cards=[card(kind, "Well?")], table_rounds="only")
    for seat, (answer, guess) in enumerate(zip(answers, guesses, strict=True)):
        assert scores(match) == [0] * 4
        match = match.act(seat, Answer(answer)).act(seat, Guess(guess))
    assert scores(match) == points
    assert view(match).guessed_right == [seat for seat in range(4) if points[seat]]


def test_a_guess_can_be_changed_and_scores_nothing_without_totals():
    match = game(cards=[card("would_you_rather", "Well?")], table_rounds="only")
    match = match.act(0, Answer(1)).act(0, Guess(0)).act(0, ChangeGuess(1)).act(1, Answer(1))
    assert scores(match.act(HOST, ShowTotals())) == [0] * 4
    assert scores(match.act(2, Answer(1)).act(HOST, ShowTotals())) == [1, 0, 0, 0]


def tie(players, rivals):
    """The last lap is over, and the first `rivals` to go did dares."""
    match = lap(players, *[DARE, Done()] * rivals, *[TRUTH, Skip()] * (players - rivals), turns=1)
    match = match.act(HOST, ShowTotals()) if view(match).phase == "picking" else match
    return match, view(match).showdown, [seat for seat in range(players) if not scores(match)[seat]]


def all_try(match, rivals):
    for rival in rivals:
        match = match.act(rival, Duel(tried=True))
    return match


def test_those_who_tie_try_one_dare_and_the_others_give_the_deciding_point():
    match, (one, other), judges = tie(5, 2)
    assert (view(match).card.kind, moves(match, judges[0])) == ("dare", [])
    match = all_try(match, (one, other))
    assert moves(match, one) == []
    end = picking(match, dict(zip(judges, (one, other, other), strict=True)))
    assert (end.outcome.winners, scores(end)[other], end.outcome.places[one]) == ((other,), 3, 2)


def test_a_tied_pick_is_made_once_more_and_then_shared():
    match, rivals, judges = tie(6, 2)
    split = dict(zip(judges, rivals * 2, strict=True))
    again = picking(all_try(match, rivals), split)
    assert picking(again, dict.fromkeys(judges, rivals[0])).outcome.winners == (rivals[0],)
    assert picking(again, split).outcome.winners == tuple(rivals)


def test_nobody_has_to_try_and_one_judge_taps_the_name():
    match, (one, other), (judge,) = tie(3, 2)
    passed = match.act(one, Duel(tried=False))
    assert passed.act(other, Duel(tried=True)).outcome.winners == (other,)
    assert passed.act(other, Duel(tried=False)).outcome.winners == (one, other)
    assert all_try(match, (one, other)).act(judge, Point(0)).outcome.winners == (one,)


@pytest.mark.parametrize(("players", "rivals"), [(6, 5), (4, 4)])
def test_any_other_tie_is_shared(players, rivals):
    assert len(tie(players, rivals)[0].outcome.winners) == rivals


def test_a_game_that_is_called_off_has_no_showdown():
    assert len(lap(3, DARE, Done(), DARE, Done()).act(HOST, CallOff()).outcome.winners) == 2


def test_a_showdowns_dare_suits_every_rival():
    cards = [
        *table_cards(9),
        *dare_cards(20, tags=("loud",)),
        card("dare", "Quiet"),
        card("dare", "Poke {other}"),
    ]
    match = lap(3, DARE, Done(), DARE, Done(), TRUTH, Skip(), turns=1, cards=cards)
    assert view(changing(match, view(match).showdown[0], topics=("loud",))).card.text == "Quiet"


def at_random(match, random):
    """Each moment of a game whose players always do a dare, and pick and guess at random."""
    while not match.outcome:
        yield match
        seat = next(seat for seat in range(len(match.state.people)) if moves(match, seat))
        legal = moves(match, seat)
        action = next((each for each in (DARE, Done(), Duel(tried=True)) if each in legal), None)
        if view(match).phase == "writing":
            action = legal[0].filled({"text": f"By {seat}"})
        match = match.act(seat, action or random.choice(legal))
    yield match


def test_six_who_always_do_a_dare_share_first_place_in_at_most_one_game_in_twenty():
    ends = [list(at_random(game(6, EVERY_KIND, seed), Random(seed)))[-1] for seed in range(200)]
    assert sum(len(end.outcome.winners) > 1 for end in ends) <= 10


def test_all_play_is_four_rounds_a_turn_and_every_phone_has_something_to_do_in_each():
    kinds, acted = {}, {}
    for match in at_random(game(5, EVERY_KIND, table_rounds="only", turns=2), Random(1)):
        if view(match).phase not in ("duelling", "picking", "over"):
            kinds[match.state.rounds] = view(match).card.kind
            busy = {seat for seat in range(5) if moves(match, seat) not in ([], [Next()])}
            acted[match.state.rounds] = acted.get(match.state.rounds, set()) | busy
    assert list(kinds.values()) == ["who_said_it", "most_likely", "would_you_rather", "never_have_i"] * 2
    assert list(acted.values()) == [set(range(5))] * 8


def test_open_all_play_ends_with_the_four_in_which_the_last_round_is_called():
    match = play(game(2, table_rounds="only", turns=0), *[Next()] * 5).act(HOST, CallLastRound())
    assert (play(match, Next(), Next()).outcome, play(match, *[Next()] * 3).state.rounds) == (None, 8)
    assert play(match, *[Next()] * 3).outcome


def test_own_truths_and_dares_alone_need_no_built_in_card_unless_it_is_all_play():
    own, spare = [card("truth", "Mine?"), card("dare", "Mine!")], EVERY_KIND

    def sources(cards, **options):
        packs, selection = (
            Packs(TRUTH_OR_DARE.cards, cards, spare=spare),
            TRUTH_OR_DARE.selection(TRUTH_OR_DARE.options(options)),
        )
        return len(packs.borrowed(selection)), len(packs.left_out(selection))

    assert sources(own) == (0, 4)
    assert sources(own, table_rounds="only") == (4, 0)
    assert sources([*own, card("most_likely", "Who?")], table_rounds="only") == (0, 3)


def test_a_card_for_someone_goes_to_them_alone_and_a_most_likely_to_the_table():
    guests = [
        GuestCard(card("truth", "For P2"), "P0", "p2", "allowed"),
        GuestCard(card("most_likely", "Who of us?"), "P0", "", "allowed"),
        GuestCard(card("truth", "For nobody here"), "P0", "Zed", "allowed"),
    ]
    match, got = game(3, guests=guests), {}
    for _ in range(3):
        match = play(match, TRUTH)
        got[view(match).card.text] = match.state.mover
        match = play(match, Skip())
    assert (got["For P2"], "For nobody here" in got, view(match).card.text) == (2, False, "Who of us?")
