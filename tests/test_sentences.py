import re

from babel.messages.extract import extract_from_file

from tests.support.languages import PROJECT, made_up, sentences

CALL = re.compile(r"(?<!function )\bsay(?:Count)?\(")


def test_every_sentence_in_a_script_is_found():
    """Babel misses a call inside another's arguments, and one whose sentence is not a literal."""
    keywords = {"say": None, "sayCount": (1, 2)}
    options = {"jsx": False, "parse_template_string": True}
    for script in (PROJECT / "src/daresay").rglob("*.js"):
        found = extract_from_file("javascript", script, keywords, options=options)
        assert len(found) == len(CALL.findall(script.read_text(encoding="utf-8"))), script


def test_python_templates_and_scripts_are_all_read():
    places = {
        "There is no such page.": "web/routing.py",
        "Carry on": "web/templates/home.html",
        "{count} point": "web/js/lobby/players.js",
    }
    for sentence, file in places.items():
        assert f"src/daresay/{file}" in dict(sentences()[sentence].locations)
    assert sentences()["{count} point"].id == ("{count} point", "{count} points")


def test_the_made_up_language_keeps_blanks_and_markup():
    assert made_up("<b>Ab</b> {name:or} %(game)s Daresay") == "<b>Аб</b> {name:or} %(game)s Daresay"


def test_no_script_nests_template_literals():
    """rjsmin would take the inner one for code, and strip its spaces."""
    for script in (PROJECT / "src/daresay/web").rglob("*.js"):
        assert not re.search(r"\$\{[^}]*`", script.read_text(encoding="utf-8")), script
