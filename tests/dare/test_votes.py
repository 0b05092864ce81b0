"""The vote on an attempt, and people who play from a TV."""

import msgspec
import pytest

from daresay.core.people import HOST
from daresay.core.rules import Timeout
from daresay.games.dare import DARE, events
from daresay.games.dare.actions import (
    Attempt,
    ChangeVote,
    CountVotes,
    JudgeAnswer,
    PassOver,
    Roll,
    ShowAnswer,
    TakeOverReading,
    Vote,
)
from tests.support.cards import card, dare_cards
from tests.support.tables import dare_table, leaving, person


def voting(voters, *ballots):
    """On Ann's Double Dare."""
    table = dare_table("Ann", *map(str, range(voters)), rolls=[4]).play(Roll(), Attempt())
    for voter, done in enumerate(ballots):
        table.by(str(voter), Vote(bool(done)))
    return table


def verdict(table):
    return next(event for event in table.match.events if isinstance(event, events.Judged))


def on_the_tv(name, seat):
    return person(name, seat, device=0, plays_on="tv")


@pytest.mark.parametrize(
    ("ballots", "chips"),
    [([0, 1], 4), ([1, 1], 4), ([0, 0], 2), ([1, 0, 0], 2), ([0, 0, 1], 2), ([0, 1, 0, 1], 4), ([1] * 11, 4)],
)
def test_it_closes_when_all_have_voted_the_majority_decides_and_a_tie_goes_to_the_performer(ballots, chips):
    table = voting(len(ballots), *ballots[:-1])
    assert (table.view.phase, table.moves("Ann")) == ("judging", [])
    table.by(str(len(ballots) - 1), Vote(bool(ballots[-1])))
    assert (table.chips("Ann"), table.mover) == (chips, "0")


def test_a_voter_may_change_their_ballot_and_it_counts_once():
    table = voting(3, 0)
    assert (table.moves("0"), list(table.match.actions(1))) == ([], [ChangeVote(done=True)])
    table.by("0", ChangeVote(done=True))
    assert (table.view.tally.cast, list(table.match.actions(1))) == (1, [ChangeVote(done=False)])
    assert verdict(table.by("1", Vote(True)).by("2", Vote(False))) == events.Judged(0, True, 2, 1)


@pytest.mark.parametrize(
    ("ballots", "here", "closes"),
    [
        ([1, 1], [0, 1, 2, 3, 4], False),
        ([1, 1, 1], [0, 1, 2, 3, 4], True),
        ([1, 0, 0], [0, 1, 2, 3, 4], True),
        ([0], [0, 1, 4], False),
        ([0], [0, 1], True),
        ([], [0], False),
    ],
)
def test_it_closes_five_seconds_after_more_than_half_have_voted_or_all_who_are_here(ballots, here, closes):
    timeout = DARE.party.timeout(voting(4, *ballots).state, here)
    assert timeout == (Timeout(CountVotes(), 5) if closes else None)


def test_the_host_has_one_way_to_count_however_many_are_away_and_none_with_no_ballot():
    assert CountVotes() not in voting(11).match.actions(HOST)
    table = voting(11, 0)
    assert [each for each in table.match.actions(HOST) if isinstance(each, PassOver | CountVotes)] == [
        CountVotes()
    ]
    assert (table.host(CountVotes()).chips("Ann"), table.mover) == (2, "0")


def test_nothing_before_the_verdict_says_how_anyone_voted():
    def seen(table):
        return msgspec.json.encode(
            [table.view, table.match.events, table.match.now.lines, table.prompt(None)]
        )

    assert seen(voting(4, 1, 1, 1)) == seen(voting(4, 0, 1, 0)) == seen(voting(4, 0, 0, 0))


@pytest.mark.parametrize(
    ("ballots", "totals"), [([1], (None, None)), ([1, 0], (None, None)), ([1, 0, 1], (2, 1))]
)
def test_totals_are_shown_only_from_three_ballots_up(ballots, totals):
    assert verdict(voting(5, *ballots).host(CountVotes())) == events.Judged(0, True, *totals)


def test_a_shared_screens_ballots_are_one_secret_even_once_one_of_its_people_has_left():
    tablet = [person(name, seat, device=1, plays_on="shared") for seat, name in enumerate(["Bo", "Cy"], 1)]
    table = dare_table("Ann", *tablet, "Dee", rolls=[4]).play(Roll(), Attempt())
    voted = table.match.act_together([1, 2], Vote(True))
    for table.match in (voted, leaving(voted, 2)):
        assert verdict(table.by("Dee", Vote(False))) == events.Judged(0, True, None, None)


def test_someone_on_a_tv_neither_reads_nor_votes_while_an_opponent_has_a_phone():
    people = ("Ann", on_the_tv("Bo", 1), "Cy")
    asked = dare_table(*people, rolls=[1]).play(Roll())
    assert (asked.view.reader, asked.secret("Bo"), asked.may("Bo", TakeOverReading())) == (2, None, False)
    assert dare_table(*people, rolls=[4]).play(Roll(), Attempt()).view.tally.waiting == [2]


def test_with_no_opponents_phone_a_press_on_the_tv_shows_everyone_the_answer():
    table = dare_table("Ann", on_the_tv("Bo", 1), rolls=[1]).play(Roll())
    answer = table.phase.card.answer
    assert (table.moves("Bo"), answer in table.prompt(1)) == ([ShowAnswer()], False)
    assert answer in table.by("Bo", ShowAnswer()).prompt(1)
    assert table.by("Bo", JudgeAnswer(right=True)).chips("Ann") == 3


def test_someone_on_a_tv_is_dealt_no_card_with_a_secret():
    cards = [*dare_cards(secret="Penguin"), card("double_dare", "Hop")]
    assert dare_table(on_the_tv("Ann", 0), "Bo", rolls=[4], cards=cards).play(Roll()).view.card.text == "Hop"
