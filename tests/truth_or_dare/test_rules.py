from itertools import pairwise
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from daresay.core.chance import GuestCard
from daresay.core.group_game import CallLastRound, CallOff
from daresay.core.people import HOST
from daresay.core.refusal import Refused
from daresay.games.truth_or_dare import TRUTH_OR_DARE
from daresay.games.truth_or_dare.actions import (
    Answer,
    ChangeAnswer,
    ComeBack,
    Done,
    GoOn,
    Guess,
    Next,
    ShowTotals,
    SitOut,
    Skip,
    ThrowOut,
)
from tests.support.cards import card, dare_cards, table_cards
from tests.support.playing import check_every_offer_applies, check_it_survives_saving
from tests.support.tables import arriving, changing, leaving, person
from tests.support.truth_or_dare import CARDS, DARE, EVERY_KIND, TRUTH, at_the_table, game, moves, play, view


def rounds(match, choice=TRUTH):
    """Each round at the moment that its card shows, to the end of the game."""
    while not match.outcome:
        if view(match).phase == "choosing":
            yield (match := play(match, choice))
            match = play(match, Done() if view(match).card else Skip())
        elif view(match).phase in ("picking", "duelling"):
            match = match.act(HOST, ShowTotals())
        else:
            yield match
            match = play(match.act(HOST, ShowTotals()) if view(match).phase == "polling" else match, Next())
    yield match


def answered(match, *choices):
    """By the first few seats, who each go on to guess 0."""
    for seat, choice in enumerate(choices):
        assert view(match).totals is None
        match = match.act(seat, Answer(choice)).act(seat, Guess(0))
    return match


@pytest.mark.parametrize("players", [1, 41])
def test_it_takes_two_to_forty(players):
    with pytest.raises(Refused, match="2 to 40"):
        game(players)


@pytest.mark.parametrize("players", [2, 3, 9])
def test_nobody_goes_twice_before_everyone_has_gone_once_and_nobody_twice_running(players):
    order = [each.state.mover for each in rounds(game(players, turns=5)) if view(each).phase == "performing"]
    assert [sorted(order[at : at + players]) for at in range(0, len(order), players)] == [
        list(range(players))
    ] * 5
    assert all(one != other for one, other in pairwise(order))


@pytest.mark.parametrize(
    ("choice", "then", "points"), [(TRUTH, Done(), 1), (DARE, Done(), 2), (DARE, Skip(), 0)]
)
def test_a_round_is_two_taps_and_scores_one_two_or_nothing(choice, then, points):
    start = game()
    shown = play(start, choice)
    assert (view(shown).card.kind, moves(shown, start.state.mover)) == (choice.kind, [Done(), Skip()])
    after = play(shown, then)
    assert (after.state.players[start.state.mover].score, view(after).phase) == (points, "choosing")


def test_any_other_player_may_throw_a_card_out_and_no_undo_brings_it_back():
    shown = play(game(), TRUTH)
    assert [seat for seat in range(4) if ThrowOut() not in shown.actions(seat)] == [shown.state.mover]
    other = play(shown, ThrowOut())
    assert view(shown).card != view(other).card == view(play(other.undo(), TRUTH)).card


def test_every_fourth_round_is_for_the_whole_table_and_the_kinds_take_turns():
    *played, end = rounds(game(4, turns=3))
    kinds = [view(each).card.kind for each in played]
    assert kinds[3::4] == ["most_likely", "would_you_rather", "never_have_i"]
    assert kinds.count("truth") == sum(player.score for player in end.state.players) == 12


def test_totals_show_only_once_all_are_in_and_the_state_then_forgets_who_answered_what():
    one, other = (answered(at_the_table(game()), *choices) for choices in ((2, 2, 0, 2), (0, 2, 2, 2)))
    assert [(total.seat, total.count) for total in view(one).totals] == [(0, 1), (2, 3)]
    assert msgspec.json.encode(one.now) == msgspec.json.encode(other.now)
    assert view(one.undo()).phase == "performing"


@pytest.mark.parametrize(("answers", "shown"), [(2, 0), (3, 3)])
def test_the_host_moves_on_and_totals_too_small_to_be_secret_are_not_shown(answers, shown):
    match = play(at_the_table(game(5)), *[Answer(1)] * answers).act(HOST, ShowTotals())
    assert sum(total.count for total in view(match).totals) == shown


def test_people_who_share_a_screen_show_their_hands():
    people = [person(f"P{seat}", seat, plays_on="phone" if seat > 1 else "shared") for seat in range(5)]
    assert view(at_the_table(game(people))).voters == [2, 3, 4]
    match = at_the_table(game(people[:4]))
    assert "count of three" in str(TRUTH_OR_DARE.wording.prompt(match.state, 0, None))


def test_a_card_is_dealt_only_if_it_suits_everyone_who_takes_part():
    cards = [replace(each, tags=("work",) * (n % 2)) for n, each in enumerate(table_cards(40))] + dare_cards(
        1
    )
    cards += [card("truth", f"{n} Ask {{other}}", tags=("work",)) for n in range(40)]
    people = [person("Shy", 0, topics=("work",)), person("Bo", 1), person("Cy", 2)]
    *played, _ = rounds(game(people, cards, turns=10))
    about_work = [each for each in played if each.state.phase.card.tags]
    assert about_work
    for each in about_work:
        assert (view(each).phase, each.state.mover != 0, "Shy" in view(each).card.text) == (
            "performing",
            True,
            False,
        )


def test_a_card_that_is_ruled_out_while_it_shows_is_replaced():
    shown = play(game(cards=[*dare_cards(1), *table_cards(1, tags=("work",))]), TRUTH)
    mover = shown.state.mover
    after = changing(shown, mover, topics=("work",))
    assert (view(after).card, moves(after, mover)) == (None, [Skip()])


def test_a_child_gets_kids_cards_and_so_does_a_table_with_one():
    cards = CARDS + [replace(each, text=f"{each.text} bold", level="party") for each in CARDS]
    *played, _ = rounds(
        game([person("Kid", 0, child=True), person("A", 1), person("B", 2)], cards, level="party")
    )
    bold = [each for each in played if each.state.phase.card.level == "party"]
    assert {(view(each).phase, each.state.mover) for each in bold} == {("performing", 1), ("performing", 2)}


def test_a_guests_card_comes_up_soon_once_and_never_for_its_writer():
    guests = [
        GuestCard(card("truth", f"By P{n}"), f"P{n}", "", "allowed" if n < 2 else "written") for n in range(3)
    ]
    for seed in range(8):
        *played, _ = rounds(game(3, seed=seed, guests=guests))
        got = [(each.state.mover, view(each).card.text) for each in played]
        theirs = [(mover, text) for mover, text in got[:3] if text.startswith("By")]
        assert all(text != f"By P{mover}" for mover, text in theirs)
        assert sorted(text for _, text in got if text.startswith("By")) == ["By P0", "By P1"]
        assert theirs


def test_an_open_game_ends_when_the_lap_in_which_the_host_called_it_is_complete():
    match = play(game(3, turns=0), TRUTH, Done()).act(HOST, CallLastRound())
    assert [view(each).phase for each in rounds(match)] == ["performing", "performing", "over"]


def test_the_most_points_win_and_a_tie_with_nobody_to_judge_it_is_shared():
    start = game(3, turns=1)
    assert play(start, DARE, Done(), TRUTH, Done(), TRUTH, Skip()).outcome.winners == (start.state.mover,)
    assert play(start, *[TRUTH, Done()] * 3, ShowTotals()).outcome.winners == (0, 1, 2)


def test_someone_who_has_wandered_off_sits_out_until_they_are_back():
    start = game(2)
    gone = start.state.mover
    paused = play(start, GoOn())
    assert (view(paused).phase, paused.actions(gone)) == ("pausing", (ComeBack(),))
    assert view(play(paused, ComeBack())).phase == view(arriving(paused, "Late", 2)).phase == "choosing"


def test_undo_brings_back_someone_who_was_passed_over_and_takes_nobodys_points():
    start = play(game(), DARE, Done())
    assert view(play(start, GoOn()).undo()) == view(start)


def test_a_card_whose_totals_were_shown_is_not_asked_again_after_an_undo():
    shown = answered(at_the_table(game()), 0, 0, 0, 0)
    again = play(shown.undo(), Skip())
    assert (view(again).phase, view(again).card != view(shown).card) == ("polling", True)


def test_someone_who_joins_again_has_their_score_and_no_extra_turn_even_after_an_undo():
    start = game()
    seat = start.state.mover
    back = changing(leaving(play(start, DARE, Done(), TRUTH), seat), seat, device=9)
    for match in (back, back.undo()):
        assert (match.state.players[seat].score, seat in match.state.been) == (2, True)
    assert back.undo().undo().state.players[seat].score == 0


def test_a_table_round_takes_in_a_latecomer_and_does_not_wait_for_someone_who_sits_out():
    match = arriving(answered(at_the_table(game(4)), 0, 0, 0), "Late", 4).act(3, SitOut())
    assert view(match).thinking == [4]
    assert view(match.act(4, Answer(0)).act(4, Guess(0))).totals[0].count == 4


def test_an_answer_can_be_changed_until_the_round_closes():
    match = answered(at_the_table(game(3, turns=0)), 1, 1).act(0, ChangeAnswer(2))
    match = match.act(2, Answer(2)).act(2, Guess(0))
    assert [(total.seat, total.count) for total in view(match).totals] == [(1, 1), (2, 2)]
    assert not [action for action in match.actions(0) if isinstance(action, Answer)]


def test_a_hands_up_card_that_someone_rules_out_is_replaced():
    cards = [*CARDS, card("most_likely", "Plain")]
    cards = [replace(each, tags=("work",)) if "most_likely" in each.text else each for each in cards]
    shown = at_the_table(game(2, cards))
    assert (view(shown).phase, shown.state.phase.card.tags) == ("showing", ("work",))
    assert view(changing(shown, 1, topics=("work",))).card.text == "Plain"


def test_on_the_last_lap_the_game_waits_while_only_one_is_playing():
    match = play(game(2, turns=1), TRUTH, Done())
    away = match.state.mover
    waiting = match.act(away, SitOut())
    assert (view(waiting).phase, waiting.outcome) == ("pausing", None)
    assert play(waiting, ComeBack(), DARE, Done()).outcome.winners == (away,)


def test_a_guests_card_that_is_allowed_meanwhile_does_not_change_what_an_undo_deals_again():
    shown = play(game(), TRUTH)
    guest = GuestCard(card("truth", "By a guest"), "", "", "allowed")
    allowed = replace(shown, dealer=shown.dealer.with_guests([guest]))
    again = play(allowed.undo(), TRUTH)
    assert view(again).card == view(shown).card
    assert view(play(again, Done(), TRUTH)).card.text == "By a guest"


@pytest.mark.parametrize("players", [2, 3, 4, 5, 9, 20, 39, 40])
@pytest.mark.parametrize("seed", range(3))
def test_random_games_end_whoever_comes_and_goes(players, seed):
    random, match, last = Random(seed), game(players, EVERY_KIND, seed, turns=1 if players > 9 else 3), None
    for step in range(20_000):
        if match.outcome:
            break
        seats = match.state.at_the_table
        legal = [
            (seat, action) for seat in [*seats, HOST] for action in match.actions(seat) if action != CallOff()
        ]
        forward, luck, before = [move for move in legal if not move[1].aside], random.random(), match
        assert forward or view(match).phase == "pausing"
        if (luck < 0.02 or not seats[1:]) and len(seats) < 40:
            match = arriving(match, f"Late {step}", len(match.state.people))
        elif luck < 0.04:
            match = leaving(match, random.choice(seats))
        elif luck < 0.06 and match.undo_reach:
            match, last = match.undo(), None
        else:
            seat, action = random.choice(legal if luck < 0.15 or not forward else forward)
            match = match.act(seat, action.filled({"text": f"By {seat}"}) if action.blanks else action)
            if action in (Done(), Skip()):
                assert seat != last or len(before.state.been) + 1 == len(before.state.playing)
                assert seat not in before.state.been
                last = seat
        if match.state.mover != last:
            last = None  # the spinner has picked someone else, even if they then sit out
        check_it_survives_saving(match)
        check_every_offer_applies(match, [HOST, random.choice(seats or [HOST])][: 1 + (step % 7 == 0)])
        assert view(match).phase not in ("choosing", "performing") or match.state.mover in match.state.playing
    assert match.outcome
