import csv
import json
import re
import shlex

import pytest

from daresay import locales
from daresay.decks import builtin, read_deck
from tests.support.server import run


@pytest.fixture
def deck(tmp_path):
    return lambda *words: run("deck", *words, data_dir=tmp_path / "data")


def written(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path / name


def test_check_prints_each_card_with_its_columns_and_exits_with_one_on_problems(deck, tmp_path):
    file = written(tmp_path, "list.txt", "Hop\nSkip\n")
    unsure = deck("check", file, "--json")
    assert (unsure.returncode, len(json.loads(unsure.stdout)["problems"])) == (1, 1)
    sure = deck("check", file, "--kind", "dare", "--json")
    assert sure.returncode == 0
    assert json.loads(sure.stdout)["cards"][0].keys() >= {
        "kind",
        "text",
        "answer",
        "level",
        "tags",
        "seconds",
        "items",
        "strip",
        "for",
        "difficulty",
        "secret",
    }


def test_a_dare_s_difficulty_is_never_dropped_in_silence(deck, tmp_path):
    refused = deck("import", written(tmp_path, "a.csv", "dare,difficulty\nHop,5"), "--level", "kids")
    assert (refused.returncode, "--rating 5=LEVEL" in refused.stderr) == (1, True)
    taken = deck("import", written(tmp_path, "b.csv", "dare,level,difficulty\nHop,kids,5"))
    assert (taken.returncode, "“kids / 5” is taken for kids" in taken.stdout) == (0, True)


def test_check_gives_json_even_for_a_file_that_cannot_be_read(deck, tmp_path):
    result = deck("check", written(tmp_path, "broken.json", "{"), "--json")
    assert (result.returncode, json.loads(result.stdout)["cards"]) == (1, [])


def test_import_asks_for_a_level_and_then_says_which_game_each_card_is_for(deck, tmp_path):
    file = written(tmp_path, "[red]ours.txt", "Truths\n- Why me?\nDares\n- =Wink\n")
    assert "Give --level" in deck("import", file).stderr
    assert "ours" not in deck("list").stdout
    assert "truths, sweet: for After Dark" in deck("import", file, "--level", "sweet").stdout
    assert "[red]ours" in deck("list").stdout
    assert "already a deck" in deck("import", file, "--level", "sweet").stderr
    assert "dare,'=Wink,,sweet" in deck("export", "[RED]ours").stdout
    assert deck("remove", "[red]ours").returncode == 0
    assert "no deck called" in deck("export", "[red]ours").stderr


@pytest.mark.parametrize("name", ["dare", "after-dark"])
def test_a_built_in_deck_exports_whole_and_cannot_be_removed(deck, name):
    assert tuple(read_deck(deck("export", name).stdout.encode(), "deck.csv").cards) == builtin(name)
    assert deck("remove", name).returncode == 1


def test_an_export_is_marked_for_excel_and_can_replace_its_deck(deck, tmp_path):
    deck("import", written(tmp_path, "Ours.csv", "dare,level\nHop,kids\nWink,sweet\n"))
    export = deck("export", "Ours").stdout
    assert export.startswith("\ufeffkind,")
    assert (
        deck("import", written(tmp_path, "Ours.csv", export.replace("Hop", "Skip")), "--replace").returncode
        == 0
    )
    assert [card.text for card in read_deck(deck("export", "Ours").stdout.encode(), "a.csv").cards] == [
        "Skip",
        "Wink",
    ]


def test_check_lists_what_is_left_out(deck, tmp_path):
    report = json.loads(deck("check", written(tmp_path, "a.txt", "Dares\nHop\nHop\n"), "--json").stdout)
    assert report["left_out"] == [
        {"row": 1, "text": "Dares", "why": "A heading."},
        {"row": 3, "text": "Hop", "why": "The same card as row 2."},
    ]


def test_the_report_names_the_columns_left_out_and_the_language_taken(deck, tmp_path):
    file = written(tmp_path, "a.csv", "dare,level,author\nHop,kids,Ann\n")
    report = " ".join(deck("check", file).stdout.split())
    assert "“author” is left out, with values such as “Ann”." in report
    assert "language is taken to be English" in report
    report = json.loads(deck("check", file, "--json").stdout)
    assert (report["columns_left_out"], report["language"]) == ({"author": "Ann"}, "en")


def test_replace_says_how_many_cards_went(deck, tmp_path):
    deck("import", written(tmp_path, "a.txt", "Kids dares\nHop\nSit\nHum"))
    replaced = deck("import", written(tmp_path, "a.txt", "Kids dares\nHop"), "--replace")
    assert "2 of its old cards are gone." in replaced.stdout


def test_a_refusal_shows_the_flags_that_go_on(deck, tmp_path):
    file = written(
        tmp_path, "es.csv", "Sorte;Phrase;Degré\nPrenda;Mira a {partner};Adults only\nPrenda;Salta;\n"
    )
    assert "--columns text,answer,-" in deck("import", file).stderr
    given = ["--columns", "kind,text,level"]
    flags = " ".join(re.findall(r"Give (--.*) for \d", deck("import", file, *given).stderr))
    given += shlex.split(flags.replace("KIND", "dare").replace("=LEVEL", "=steamy").replace("WHO", "other"))
    assert deck("import", file, *[word.replace("LEVEL", "kids") for word in given]).returncode == 0
    cards = read_deck(deck("export", "es").stdout.encode(), "a.csv").cards
    assert [(card.text, card.level) for card in cards] == [("Mira a {other}", "steamy"), ("Salta", "kids")]


def test_rows_with_problems_are_skipped_only_if_asked(deck, tmp_path):
    file = written(tmp_path, "a.csv", "kind,text,level\ndare,Hop,kids\nquestion,Why?,kids\n")
    assert "--skip-problems" in deck("import", file).stderr
    assert "Imported" in deck("import", file, "--skip-problems").stdout


def test_a_flag_that_is_not_a_pair_is_refused(deck, tmp_path):
    result = deck("check", written(tmp_path, "a.txt", "Hop"), "--rating", "PG=mild")
    assert "“PG=mild” must be" in result.stderr


def test_a_built_in_deck_exports_in_a_language_and_the_importer_speaks_the_systems(tmp_path):
    exported = run("deck", "export", "dare", "--language", "es", data_dir=tmp_path).stdout
    assert {row["language"] for row in csv.DictReader(exported.splitlines())} == {"es"}
    (tmp_path / "own.txt").write_text("Dare: Salta")
    done = run(
        "deck",
        "import",
        tmp_path / "own.txt",
        "--level",
        "kids",
        "--language",
        "es",
        data_dir=tmp_path,
        language="de_DE",
    )
    assert locales.language("de").translations.gettext("Imported “{deck}”.").format(deck="own") in done.stdout
    assert run("deck", "export", "own", data_dir=tmp_path).stdout.rstrip().endswith(",es,")


def test_the_summary_says_what_an_import_waits_for(deck, tmp_path):
    file = written(tmp_path, "a.txt", "Dares\nHop\nWave at {partner}")
    waiting = deck("check", file)
    assert waiting.returncode == 0
    assert waiting.stdout.splitlines()[1] == "Not ready to import: 2 cards wait for a rating."
    assert "Not ready to import: say whose" in deck("check", file, "--level", "kids").stdout
    assert "Not ready" not in deck("check", file, "--level", "kids", "--placeholder", "{partner}=-").stdout
