import json

import pytest

from daresay.decks import write_csv
from tests.support.cards import after_dark_cards
from tests.support.server import run


def report(*words):
    return json.loads(run("simulate", *words, "--games", 200, "--seed", 1, "--json").stdout)


def test_dare_reports_length_and_outcomes_and_a_seed_repeats_them():
    four = report("dare")
    assert four == report("dare", "--players", 4)
    assert four["games"] == 200
    assert four["length"].keys() == four["minutes"].keys() == {"mean", "median", "p90"}
    assert four["shares"].keys() == {"question", "dare", "short_arrival", "failed_finale"}
    assert four["shares"]["question"] + four["shares"]["dare"] == pytest.approx(1)
    # A finale is won by its question 35% of the time, and by its dare 65% x 90% x 70% of the time.
    assert four["shares"]["question"] == pytest.approx(0.35 / (0.35 + 0.65 * 0.9 * 0.7), abs=0.1)
    assert report("dare", "--players", 2)["length"]["mean"] < four["length"]["mean"]


def test_after_dark_is_shorter_at_each_quicker_pace():
    reports = [report("after-dark", "--pace", pace) for pace in ("open", "steady", "quick")]
    assert reports[0]["length"]["mean"] > reports[1]["length"]["mean"] > reports[2]["length"]["mean"]
    assert reports[0]["shares"].keys() == {"strip", "tokens", "counter"}
    assert sum(reports[0]["shares"].values()) == pytest.approx(1)


def test_a_deck_is_played_alone(tmp_path):
    (tmp_path / "dear.csv").write_text(write_csv(after_dark_cards(items=20, level=None)))
    assert report("after-dark", "--deck", tmp_path / "dear.csv")["shares"]["tokens"] > 0.9


def test_it_shows_progress_and_a_readable_report():
    result = run("simulate", "dare", "--games", 20)
    assert "100%" in result.stderr
    assert "won by the question" in result.stdout


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["chess"], "no game called"),
        (["dare", "--players", 13], "2 to 12"),
        (["dare", "--deck", "nowhere.csv"], "cannot be read"),
    ],
)
def test_bad_input_gets_a_sentence(words, why):
    result = run("simulate", *words)
    assert (result.returncode, why in result.stderr, "Traceback" in result.stderr) == (1, True, False)
