"""What the host said wins."""

import pytest

from tests.decks.files import cards, left_out, needed, read, shape, workbook


def test_dares_keyed_to_their_author():
    file = shape("dares-keyed-to-their-author.json")
    assert cards(*file, "kind", "answer", kind="dare") == [("dare", "")] * 4
    assert (read(*file).cards, needed(read(*file), "kinds")) == ([], [""])


@pytest.mark.parametrize(
    ("content", "filename"),
    [
        ("Can you hop? | Ann", "a.txt"),
        ("Questions\nQ: Can you hop?\nA: Yes", "a.txt"),
        ("question,answer\nCan you hop?,Yes", "a.csv"),
        ("Can you hop?:\n- Yes", "a.yaml"),
        ("Can you hop?: {author: Ann}", "a.yaml"),
        ("ann: Can you hop?", "a.yaml"),
        ("trivia:\n- {type: open, q: 'Can you hop?', a: Yes}", "a.yaml"),
        ("activities:\n- Can you hop?", "a.yaml"),
        ("name: Ours\ninstructions:\n- Can you hop?", "a.yaml"),
        ("rules:\n- Can you hop?", "a.yaml"),
    ],
)
def test_the_given_kind_outranks_what_a_card_looks_like(content, filename):
    assert cards(content, filename, kind="dare") == [("dare", "Can you hop?")]


def test_a_cards_own_kind_outranks_it_and_so_do_headings_that_tell_cards_apart():
    assert cards("kind,text\ntruth,Who?", kind="dare") == [("truth", "Who?")]
    assert cards({"truths": ["Who?"], "rules": ["Rhyme"]}, kind="dare") == [
        ("truth", "Who?"),
        ("dare", "Rhyme"),
    ]
    assert cards("# Truths\n- Who?\n# Rules\n- Rhyme", "a.md", "kind", kind="dare") == [("truth",), ("dare",)]


def test_a_group_or_a_sheet_is_a_note_only_until_the_host_says_otherwise():
    book = workbook(Dares=[["Hop"]], Rules=[["Rhyme"]], Notes=[["Hum"]])
    assert {"Rhyme", "Hum"} <= left_out(read(book, "a.xlsx")).keys()
    assert cards(book, "a.xlsx", "text", kind="dare") == [("Hop",), ("Rhyme",)]
    assert cards(book, "a.xlsx", "text", kinds={"notes": "dare"}) == [("Hop",), ("Hum",)]
    assert cards({"dares": ["Hop"], "sources": ["Hum"]}, "", "text", kinds={"sources": "dare"}) == [
        ("Hop",),
        ("Hum",),
    ]


def test_our_own_words_can_be_given_another_meaning():
    said = {"kinds": {"Truths": "dare"}, "ratings": {"kids": "party"}}
    assert cards("Truths for kids\nWho?", "a.txt", "kind", "level", **said) == [("dare", "party")]


@pytest.mark.parametrize(
    "said", [{"kinds": {"": "dare"}}, {"kind": "dare", "kinds": {"answered": "question"}}]
)
def test_questions_can_be_kept_beside_cards_that_do_not_say(said):
    assert cards("Who? | Me\nHop", "a.txt", **said) == [("question", "Who?"), ("dare", "Hop")]


def test_notes_after_bars_are_no_part_of_a_truth():
    assert cards(*shape("truths-with-bar-notes.md"), "text", kind="truth") == [
        ("Which chore do you put off longest?",),
        ("What is hiding under your bed?",),
        ("Which journey would you never repeat?",),
    ]
    assert cards("Hop | Ann\nSit | Bo", "a.txt", "text", kind="dare") == [("Hop",), ("Sit",)]
    assert cards("Say A | B\nHop\nSit", "a.txt", "text", kind="dare")[0] == ("Say A | B",)
