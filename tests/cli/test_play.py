import signal
import subprocess
from functools import partial

import pytest

from daresay.decks import write_csv
from tests.support.languages import english_in, made_up, made_up_cards, speaking_eo
from tests.support.server import COMMAND, run


def test_a_whole_game_of_dare_on_a_drawn_board(tmp_path):
    result = run(
        "play",
        "dare",
        "[red]Ann",
        "Bo",
        "--option",
        "target=3",
        data_dir=tmp_path,
        typed="oops\n99\n" + "1\n" * 300,
    )
    assert result.returncode == 0
    for words in (
        " ? ",
        "!! ",
        "[red]Ann: 2/3 chips",
        "Type a number",
        "Reveal the answer",
        "wins with a right answer",
    ):
        assert words in result.stdout
    assert result.stdout.index("Reveal the answer") < result.stdout.index("Answer:")


def test_a_whole_game_of_after_dark_with_each_players_consent_first(tmp_path):
    said = run(
        "play", "after-dark", "Ann", "Bo", "--option", "pace=quick", data_dir=tmp_path, typed="1\n" * 600
    ).stdout
    before_play, _, play = said.partition("Round Counter")
    assert before_play.count("I am 18 or over") == before_play.count("Cross out anything") == 2
    assert "underwear" in play
    assert "Play again" in play


def test_ctrl_c_keeps_the_game_and_the_next_run_offers_to_resume_it(tmp_path):
    words = [*COMMAND, "play", "dare", "Ann", "Bo", "--data-dir", tmp_path]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    # A shell's background jobs ignore Ctrl-C, and so would the game if the tests are one.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(words, encoding="utf-8", preexec_fn=heed, **pipes) as game:
        print("1", file=game.stdin, flush=True)
        rolled = next(line for line in game.stdout if "rolled a" in line)
        game.send_signal(signal.SIGINT)
        farewell = game.stdout.read()
    assert (game.returncode, "The game is saved" in farewell, "Traceback" in farewell) == (0, True, False)
    resumed = run("play", "dare", data_dir=tmp_path, typed="1\n").stdout
    assert "Resume: Dare! with Ann and Bo" in resumed
    assert rolled in resumed


def test_bad_names_get_a_sentence(tmp_path):
    assert (
        "already a player called sam"
        in run("play", "dare", "Sam", "sam ", data_dir=tmp_path, typed="").stderr
    )


def test_a_whole_game_of_truth_or_dare(tmp_path):
    said = run("play", "truth-or-dare", "Ann", "Bo", data_dir=tmp_path, typed="1\n" * 30).stdout
    assert all(words in said for words in ("truth or dare?", "count of three", "The podium", "share the win"))


@pytest.mark.parametrize("game", ["dare", "truth-or-dare", "after-dark"])
def test_no_english_is_left_in_the_terminal(tmp_path, game):
    environment = speaking_eo(tmp_path)
    (tmp_path / "я.csv").write_text(write_csv(made_up_cards()), encoding="utf-8")
    run("deck", "import", tmp_path / "я.csv", data_dir=tmp_path / "data").check_returncode()
    words = ("play", game, "Аня", "Боря", "--deck", "я", "--language", "eo")
    shown = run(*words, data_dir=tmp_path / "data", typed="99\n" + "1\n" * 60, environment=environment).stdout
    # The board marks pawns and squares with single letters, and the last line names the game.
    assert {word for word in english_in(shown.replace(game, "")) if word[1:] and word != "AB"} == set()
    assert made_up("Your choice") in shown
