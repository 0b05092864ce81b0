from daresay.games.dare.actions import Attempt, JudgeAnswer, Roll, Vote
from tests.support.tables import dare_table

RIGHT = JudgeAnswer(right=True)


def win(table):
    return table.put("Ann", chips=12, square=43).play(Roll(), RIGHT).view.recap


def test_awards_are_for_what_really_happened():
    table = dare_table(rolls=[1, 4, 2, 4, 1])
    table.play(*[Roll(), RIGHT, Roll(), Attempt(), Vote(done=True)] * 2)
    recap = win(table)
    assert [(str(award.title), award.seats, str(award.reason)) for award in recap.awards] == [
        ("Boldest", [1], "attempted 2 dares"),
        ("Quiz brain", [0], "3 right answers"),
        ("Comeback", [0], "made up 2 chips on the leader"),
    ]
    assert recap.chips == [(2, 2), (3, 2), (3, 4), (4, 4), (4, 6), (12, 6)]


def test_the_chart_of_a_long_game_stays_small_and_true():
    table = dare_table(rolls=[1] * 301)
    for _ in range(300):
        table.put(table.mover, square=0).play(Roll(), RIGHT)
    recap = win(table)
    assert 16 < len(recap.turns) <= 33
    assert [sum(row) for row in recap.chips[:-1]] == [4 + turn for turn in recap.turns[:-1]]
