"""Any sign that cards are for adults holds them back until the host rates them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.comments import Comment

from tests.decks.files import cards, left_out, needed, read, shape, workbook

SAID = {"kind": "dare", "level": "family"}


def check_only_the_kiss_waits(content, filename="deck.json"):
    reading = read(content, filename, **SAID)
    assert [("Kiss" in card.text, card.level is None) for card in reading.cards] == [
        (False, False),
        (True, True),
    ]
    [word] = needed(reading, "ratings")
    assert cards(content, filename, "level", ratings={word: "steamy"}, **SAID)[1] == ("steamy",)


@pytest.mark.parametrize(
    "sign",
    [
        {"nsfw": True},
        {"isAdult": 1},
        {"18+": "x"},
        {"meta": {"flags": {"explicit": "yes"}}},
        {"familyFriendly": False},
        {"jugendfrei": "nein"},
        {"minAge": 18},
        {"edad": "21"},
        {"content_rating": "X"},
        {"tags": ["fun", "nsfw"]},
        {"category": "Games for couples"},
        {"pack": "After Dark"},
        {"type": "spicy"},
        {"level": "kids", "nsfw": True},
        {"ageRestricted": "yes"},
        {"level": "1", "nsfw": True},
    ],
)
def test_on_a_card_or_its_group(sign):
    mild = {"nsfw": False, "familyFriendly": True}
    check_only_the_kiss_waits([{"text": "Hop", **mild}, {"text": "Kiss", **sign}])
    check_only_the_kiss_waits({"a": {"cards": ["Hop"], **mild}, "b": {"cards": ["Kiss"], **sign}})
    check_only_the_kiss_waits(
        [{"cards": ["Hop"]}, {"extras": {"label": "Late one", **sign}, "cards": ["Kiss"]}]
    )


@pytest.mark.parametrize(
    ("content", "filename"),
    [
        ("Kids dares\nHop\nDrinking dares\nKiss", "a.txt"),
        ("Kids\nHop\n\nLate bedroom fun\nKiss", "a.txt"),
        ("Hop on one leg.\nThe rest are for grown-ups:\nKiss", "a.txt"),
        ("# A\n- Hop\n# Adults\n## Kids\n- Kiss", "a.md"),
        ("- Hop\n<!-- 18+ -->\n- Kiss", "a.md"),
        ("Retos\nHop\nRetos para beber\nKiss", "a.txt"),
        ("Pflicht\nHop\nPflicht ab 18\nKiss", "a.txt"),
        ("Hop\nKiss (18+)", "a.txt"),
        ("Hop\n[NSFW] Kiss", "a.txt"),
        ("Hop\nKiss 🔞", "a.txt"),
        ("Hop\nKiss *spicy*", "a.txt"),
        ("Hop\nKiss - explicit", "a.txt"),
        ("Hop\nKiss the cook, but adults only", "a.txt"),
        ("Hop\nNSFW Kiss", "a.txt"),
        ("Hop\nKiss the rest of us (18+)", "a.txt"),
        ("Hop\nKiss everyone here 🔞", "a.txt"),
        ("Hop on one leg.\nCards below (18+)\nKiss", "a.txt"),
        ("Hop\nEverything after this point is NSFW\nKiss", "a.txt"),
        ("Hop\nKiss, nur für Erwachsene", "a.txt"),
        ("Hop\nThe ones below are not for kids!\nKiss", "a.txt"),
        ("Hop\nLos siguientes son solo para adultos.\nKiss", "a.txt"),
        ("text,seconds\nHop,5\nFrom here on it is all 18+.,\nKiss,5", "a.csv"),
        ("Hop | ann\nKiss | nsfw", "a.txt"),
        ("Hop\nKiss | adult: yes", "a.txt"),
        ("Dares,Dirty dares\nHop,Kiss", "a.csv"),
        ("text,notes\nHop,x\nBedroom fun,\nKiss,y", "a.csv"),
        ("- Hop\n# adults only\n- Kiss", "a.yaml"),
        ("- Hop\n- Kiss  # nsfw", "a.yaml"),
        ("- Hop\n# adults only\n# by Ann\n- Kiss", "a.yaml"),
        ("a: [Hop]\n# adults only\nb:  # by Ann\n- Kiss", "a.yaml"),
        ("a: [Hop]\nb:  # nsfw\n- Kiss", "a.yaml"),
        ("- text: Hop\n- by: Ann\n  text: Kiss  # nsfw", "a.yaml"),
        ("a: [Hop]\nb:\n  description: Not for kids\n  cards: [Kiss]", "a.yaml"),
        ("Hop on it: {nsfw: false}\nKiss the cook: {nsfw: true}", "a.yaml"),
        pytest.param(workbook(Garden=[["Hop"]], Erwachsene=[["Kiss"]]), "a.xlsx", id="sheet"),
    ],
)
def test_anywhere_else(content, filename):
    check_only_the_kiss_waits(content, filename)


@pytest.mark.parametrize(
    ("content", "filename"),
    [
        ("Warning: this list is for adults!\n\nKiss", "a.txt"),
        ("Kiss\n\nNote: all of these are for adults only.", "a.txt"),
        ("Kiss\nThe above is NSFW.\n# End", "a.txt"),
        ("text,seconds\nKiss,5\nHinweis: nicht für Kinder.,", "a.csv"),
        ("---\ntitle: Ours\nnsfw: true\n---\n- Kiss", "a.md"),
        ("---\ntags:\n  - drinking\n---\n# Dares\nKiss", "a.md"),
        ("Kiss", "nsfw_dares.txt"),
        *[("Kiss", f"{name}.txt") for name in ("NSFWDares", "XXXdares", "ADULTDares", "XRatedDares")],
        ("text,NSFWCard\nKiss,yes", "a.csv"),
        ("XXXDares: [Kiss]", "a.yaml"),
        ("Dares\nKiss\nWARNING: adults only", "a.txt"),
        ("# Dares\n- Kiss\n\n> Keep this list away from the children!", "a.md"),
        ("Retos\nKiss\nMantén esta lista lejos de los niños.", "a.txt"),
        ("---\nfamily_friendly: no\n---\nKiss", "a.md"),
        ("text,Warning: adults only\nKiss,", "a.csv"),
        ("text,notes\nKiss,We only ever play this one late as it is for adults", "a.csv"),
        ("reto\nKiss", "Retos para adultos.csv"),
        ("Our game (over 18s please)\nkind,text\ndare,Kiss", "a.csv"),
        pytest.param(workbook(Notes=[["For adults only."]], Dares=[["Kiss"]]), "a.xlsx", id="notes"),
    ],
)
def test_in_a_title_or_a_note(content, filename):
    assert cards(content, filename, "text", "level", **SAID) == [("Kiss", None)]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.sampled_from(["txt", "md", "csv", "json", "yaml", "xlsx"]),
    st.sampled_from(["WARNING: adults only", "NSFW", "18+", "Nur für Erwachsene", "Solo adultos"]),
    st.sampled_from(["Dares", "Kids dares"]),
    st.integers(0, 3),
)
def test_a_sign_holds_back_the_cards_below_it_or_else_the_whole_file(ending, sign, title, place):
    def among(form, note):
        lines = [form.format(text) for text in ("Hop about.", "Sit down", "Hum a tune")]
        return [*lines[:place], note, *lines[place:]]

    content = {
        "txt": "\n".join([title, *among("{}", sign)]),
        "md": "\n".join([f"# {title}", *among("- {}", f"<!-- {sign} -->")]),
        "csv": "\n".join(["text,seconds", f"{title},", *among("{},5", f"{sign},")]),
        "json": json.dumps({title: ["Hop about", "Sit down", "Hum a tune"], "notes": sign}),
        "yaml": "\n".join([f"{title}:", *among("- {}", f"# {sign}")]),
    }.get(ending) or workbook(**{title: [[line] for line in among("{}", sign)]})
    levels = [card.level for card in read(content, f"a.{ending}", **SAID).cards]
    assert levels[place % 3 :] == [None] * (3 - place % 3)


def test_a_sign_among_lines_that_are_not_taken_for_cards_holds_back_the_file():
    content = "# Dares\n- Kiss\n# Afterword\nWe wrote them while drunk."
    assert cards(content, "a.md", "text", "level", level="family") == [("Kiss", None)]


def test_a_warning_at_the_foot_is_not_used_up_by_a_heading_above():
    assert cards("Hop.\nAdults\nKiss\nAdults only", "a.txt", "level", **SAID) == [(None,), (None,)]


@pytest.mark.parametrize("content", ["text,nsfw\nHop,", "text,nsfw\nHop,no", {"nsfw": None, "a": ["Hop"]}])
def test_a_flag_that_is_not_set_holds_nothing(content):
    assert cards(content, "a.csv", "level", **SAID) == [("family",)]


def test_a_files_name_gives_way_to_what_is_said_inside_it_and_to_an_adult_level():
    check_only_the_kiss_waits("text,nsfw\nHop,no\nKiss,yes", "with-nsfw-flags.csv")
    assert cards("text,level\nHop,kids", "kids and adults.csv", "level", **SAID) == [("kids",)]
    assert cards("text,level\nKiss,\nLick,steamy", "nsfw.csv", "level", **SAID) == [(None,), ("steamy",)]
    assert cards("Kiss", "couples.txt", "level", kind="dare", level="flirty") == [("flirty",)]


def test_front_matter_is_no_card_and_may_say_no():
    content = "---\ntitle: Ours\nnsfw: false\n---\nHop"
    assert cards(content, "a.md", "text", "level", **SAID) == [("Hop", "family")]


def test_a_warning_set_in_below_a_card_is_that_cards():
    assert cards("- Kiss\n  - adults only\n- Hop", "a.md", "level", **SAID) == [(None,), ("family",)]


@pytest.mark.parametrize(
    ("cell", "levels"), [("A2", [None, "family"]), ("B3", ["family", None]), ("A1", [None, None])]
)
def test_a_comment_on_a_cell_is_listed_and_speaks_for_its_row_or_from_the_header(cell, levels):
    def comment(sheet):
        sheet[cell].comment = Comment("Ann: adults only", "Ann")

    reading = read(workbook(comment, Sheet=[["Dare"], ["Kiss"], ["Hop"]]), "a.xlsx", **SAID)
    assert [card.level for card in reading.cards] == levels
    assert "Ann: adults only" in left_out(reading)


@pytest.mark.parametrize(
    "card", ["Pretend these are hot coals", "List five drinks", "Act like an adult here"]
)
def test_a_card_is_no_warning_for_its_words(card):
    assert cards(f"Hop\n{card}\nSit", "a.txt", "level", **SAID) == [("family",)] * 3


def test_the_samples():
    flagged = cards(*shape("nsfw-flag-on-a-group.json"), "level", kind="never_have_i", level="family")
    assert flagged == [("family",)] * 3 + [(None,)] * 2
    assert cards(*shape("drinking-under-kids.txt"), "level") == [("kids",), (None,), (None,)]


def test_one_of_our_bolder_levels_is_a_rating_already():
    content = "text,level,nsfw\nSip,party,yes\nKiss,steamy,yes"
    assert cards(content, "a.csv", "level", **SAID) == [("party",), ("steamy",)]


def test_an_answer_about_a_mild_rating_does_not_let_a_flagged_card_through():
    content = "text,level,nsfw\nHop,1,no\nKiss,1,yes"
    assert cards(content, "a.csv", "level", ratings={"1": "kids"}, **SAID) == [("kids",), (None,)]
    ratings = {"1": "kids", "nsfw": "steamy"}
    assert cards(content, "a.csv", "level", ratings=ratings, **SAID) == [("kids",), ("steamy",)]


def test_a_cards_own_sentence_is_no_sign():
    content = "text,why\nAsk an adult for a hot towel,Because a hot towel is what every adult likes best"
    assert cards(content, "a.csv", "level", **SAID) == [("family",)]


@pytest.mark.parametrize("sign", ["18+", "## NSFW", "## Spicy dares"])
def test_a_sign_that_is_left_out_is_called_one(sign):
    reading = read(f"## Dares\n- Hop\n\n{sign}\n- Kiss", "deck.md", **SAID)
    whys = [str(entry.left_out) for entry in reading.entries if entry.left_out]
    assert whys == ["A heading.", "A sign that cards are for adults."]
