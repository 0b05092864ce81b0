import msgspec
import pytest

from daresay.core.people import HOST
from daresay.core.refusal import Refused
from daresay.games.truth_or_dare import TRUTH_OR_DARE
from daresay.games.truth_or_dare.actions import (
    DropAnswer,
    DropUnseen,
    Guess,
    Pass,
    Rewrite,
    ShowAnswers,
    ShowTotals,
    SitOut,
    Write,
)
from tests.support.tables import leaving, person
from tests.support.truth_or_dare import EVERY_KIND, at_the_table, game, moves, scores, view


def written(*words, people=None):
    match = game(people or len(words), EVERY_KIND, table_rounds="only")
    for seat, text in enumerate(words):
        match = match.act(seat, Write(text) if text else Pass())
    return match


def showing(match):
    (saying,) = view(match).sayings
    return saying.words


def all_guess(match, seat):
    for guesser in range(len(match.state.people)):
        match = match.act(guesser, Guess(seat if seat != guesser else (seat + 1) % 4))
    return match


def public(match):
    return msgspec.json.encode([view(match), match.now.lines, match.events]).decode()


@pytest.mark.parametrize(("phones", "kind"), [(3, "most_likely"), (4, "who_said_it")])
def test_it_needs_four_phones_and_is_then_the_first_whole_table_round(phones, kind):
    people = [person(f"P{seat}", seat, plays_on="phone" if seat < phones else "shared") for seat in range(6)]
    match = at_the_table(game(people, EVERY_KIND))
    assert view(match).card.kind == kind
    assert bool(TRUTH_OR_DARE.party.lobby_notes(match.state.options, match.state.people)) == (phones < 4)


def test_answers_come_one_at_a_time_and_the_writers_and_points_only_at_the_end():
    writers = {"Jam": 0, "Ham": 1, "Yam": 3}
    match, shown = written("Jam", "Ham", "", "Yam"), []
    while view(match).phase == "guessing":
        shown.append(showing(match))
        assert [words for words in writers if words in public(match)] == shown[-1:]
        assert (view(match).thinking, scores(match)) == ([0, 1, 2, 3], [0] * 4)
        assert [Guess(seat) in moves(match, seat) or len(moves(match, seat)) for seat in range(4)] == [3] * 4
        match = all_guess(match, 0)
    assert {saying.words: saying.writers for saying in view(match).sayings} == {
        w: [n] for w, n in writers.items()
    }
    # All took each for P0's, and P0 took each for P1's.
    assert (sorted(shown), scores(match)) == (sorted(writers), [1, 1, 1, 1])


def test_nobody_can_tell_a_pass_from_an_answer_while_others_type():
    one, other = (written(text, people=4) for text in ("Jam", ""))
    assert public(one) == public(other)


def test_at_most_six_are_shown_and_with_none_the_round_passes():
    assert view(written(*"abcdefghi")).progress == (1, 6)
    assert view(written("", "", "", "")).card.kind == "most_likely"


def test_the_same_words_are_shown_once_and_either_writer_is_a_right_guess():
    match = written("Jam", " jam", "", "").act(0, Guess(1)).act(1, Guess(0)).act(2, Guess(0)).act(3, Guess(1))
    assert (view(match).sayings[0].writers, scores(match)) == ([0, 1], [0, 0, 1, 1])


def test_words_can_be_changed_and_have_a_limit():
    match = written("Jam", people=4)
    with pytest.raises(Refused, match="at most 60"):
        match.act(0, Rewrite("x" * 61))
    assert showing(match.act(0, Rewrite("Ham")).act(HOST, ShowTotals())) == "Ham"


def test_the_host_drops_an_answer_with_one_tap_and_its_writer_never_comes_out():
    match = written("Jam", "Ham", "", "")
    dropped, end = showing(match), all_guess(match.act(HOST, DropAnswer(0)), 0)
    assert (view(end).phase, dropped in public(end)) == ("unmasking", False)


def test_if_a_child_plays_the_host_sees_the_answers_first_and_unnamed():
    people = [person(f"P{seat}", seat, child=seat == 3) for seat in range(4)]
    match = written("Jam", "Rude", "", "", people=people)
    assert not any(words in public(match) for words in ("Jam", "Rude"))
    drops = [action for action in match.actions(HOST) if isinstance(action, DropUnseen)]
    labels = {str(TRUTH_OR_DARE.wording.label(match.state, HOST, drop, None).stake): drop for drop in drops}
    assert labels.keys() == {"Jam", "Rude"}
    match = match.act(HOST, labels["Rude"]).act(HOST, ShowAnswers())
    assert (showing(match), view(match).progress) == ("Jam", (1, 1))


def test_an_answer_stays_when_its_writer_leaves_since_its_going_would_name_them():
    assert showing(leaving(written("Jam", "", "", ""), 0)) == "Jam"


def test_no_undo_keeps_what_was_typed_and_undoing_a_sit_out_loses_none_of_it():
    typing = written("Jam", people=5).act(4, SitOut())
    assert b"Jam" not in msgspec.json.encode(typing.past)
    assert showing(typing.undo().act(HOST, ShowTotals())) == "Jam"
