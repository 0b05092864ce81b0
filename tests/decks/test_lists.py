import pytest

from tests.decks.files import cards, needed, problems, read, refusal, rows, shape


@pytest.mark.parametrize(
    "content",
    [
        "Truths\nWho?\nDares\n10 hops, then sit",
        "Our game\n\nTRUTHS:\n1. Who?\n\nDARES:\n2) 10 hops, then sit",
        "# Truth or Dare\n\nFor Friday.\n\n## Deep truths\n- Who?\n\n---\n"
        "## 5 dares\n* [ ] 10 hops,\n  then sit",
        "**Truths**\n• Who?\n\n**Funny dares**\n• 10 hops, then sit",
        "Truth: Who?\nDare - 10 hops, then sit",
        "truth\tWho?\ndare\t10 hops, then sit",
        "Type\tCard\nTruth\tWho?\nDare\t10 hops, then sit",
        'kind,text\ntruth,Who?\ndare,"10 hops, then sit"',
        "## Truths\n\n| Text |\n|---|\n| Who? |\n\n## More\n\n"
        "| Kind | Text |\n|:-|-|\n| dare | 10 hops, then sit |",
    ],
)
def test_lists_as_people_write_them(content):
    assert cards(content, "pasted.txt") == [("truth", "Who?"), ("dare", "10 hops, then sit")]


def test_a_bare_list_asks_for_its_kind_and_loses_no_line():
    content = "Hop\n\n1.5 laps\n-5 is how cold you are\nFinish this line for us:\nDare someone"
    assert needed(read(content, "dares.txt"), "kinds") == [""]
    reading = read(content, "a.txt", kind="dare")
    assert [card.text for card in reading.cards] == [line for line in content.split("\n") if line]
    assert rows(reading) == [1, 3, 4, 5, 6]


def test_an_answer_may_be_beside_its_question_or_below_it():
    content = "Q: Bond's number?\nA: 007\nHastings? | 1066\n1. Is ice hot?\n   Answer: No"
    assert cards(content, "a.txt", "kind", "answer") == [("question", each) for each in ("007", "1066", "No")]


@pytest.mark.parametrize(
    "content",
    [
        "# Kids\n## Dares\n- Hop\n# Adults\n## Dares\n- Kiss",
        "Kids:\nDares\nHop\nAdults:\nDares\nKiss",
        "Kids\nHop\nAdults\nKiss",
        "Kids\nDares\nHop\nSpicy dares\nKiss",
        "Kids:\nHop\nGrown-ups:\nKiss",
        "Dares for kids\nHop\nDares\nKiss",
        "Kids\n- Hop\n\nNot for kids\n- Kiss",
        "Kids\n- Hop\n\nErwachsene\n- Kiss",
    ],
)
def test_a_level_does_not_outlast_its_heading(content):
    assert cards(content, "a.md", "text", "level", kind="dare") == [("Hop", "kids"), ("Kiss", None)]


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ("1: Hop\n2: Sit", ["Hop", "Sit"]),
        ("1 - Hop\n2 - Sit", ["Hop", "Sit"]),
        ("1.\tHop\n2.\tSit", ["Hop", "Sit"]),
        ("1 - 1 is your score\n2 - 1 is mine", ["1 - 1 is your score", "2 - 1 is mine"]),
        ("1966. Act it out\n007: be him", ["1966. Act it out", "007: be him"]),
    ],
)
def test_only_a_real_list_marker_is_cut(content, texts):
    assert [text for _, text in cards(content, "a.txt", kind="dare")] == texts


@pytest.mark.parametrize(("separator", "line"), [(" - ", "12 - 5 = ? - 7"), ("?", "12 - 5 = ? 7")])
def test_the_host_can_say_what_parts_a_question_from_its_answer(separator, line):
    assert cards(line, "a.txt", "text", "answer", separator=separator) == [("12 - 5 = ?", "7")]


@pytest.mark.parametrize(
    "content",
    [
        shape("hash-q-caret.txt")[0],
        "1. Which moos?\na) Hen\nb) Cow\nAnswer: b",
        "Which moos?\nA. Hen\nB. Cow\n\nWhich clucks?\nA. Hen\nB. Cow",
    ],
)
@pytest.mark.parametrize("kind", [None, "question"])
def test_choices_on_lines_of_their_own_are_refused_once(content, kind):
    assert "must be on one line, or in a sheet" in str(refusal(content, "a.txt", kind=kind))


def test_cards_may_be_lettered():
    assert len(cards("Dares\na) Hop\nb) Sit", "a.txt")) == 2


@pytest.mark.parametrize(
    ("content", "filename", "says"),
    [
        (*shape("json-saved-as-txt.txt"), "This is JSON. Save it under a name that ends in .json"),
        ('[\n  "Hop",\n  "Sit"\n]', "a.csv", "This is JSON."),
        ("cards:\n- text: Hop\n  kind: dare", "a.md", "This is YAML."),
        (*shape("sql-tuples-in-one-column.csv"), "Every row has the same wrapping"),
        ("INSERT INTO d VALUES ('Hop');\nINSERT INTO d VALUES ('Sit');", "a.txt", "same wrapping"),
        ('dares.add("Hop");\ndares.add("Sit");', "a.txt", "same wrapping"),
        ("<ul>\n<li>Hop</li>\n<li>Sit</li>\n<li>Run</li>\n</ul>", "a.txt", "same wrapping"),
    ],
)
def test_a_file_that_is_not_what_its_name_says_is_refused(content, filename, says):
    assert says in str(refusal(content, filename, kind="dare"))


@pytest.mark.parametrize("first", ["Ask two questions", "Hot potato time", "Never have I ever owned hens"])
def test_a_card_is_not_a_heading_for_standing_first(first):
    assert len(cards(f"{first}\nHop", "a.txt", kind="dare")) == 2


def test_every_line_is_a_card_a_problem_or_left_out():
    content = (
        "Our game\n# Dares\n---\n- Hop\n- hop\n# Questions\nWhy? | So\n| Text |\n|--|\n| Who? |\n# End\nBye"
    )
    reading = read(content, "a.md", kind="question")
    assert [entry.row for entry in reading.entries] == list(range(1, 13))
    assert (rows(reading), [numbers for numbers, _ in problems(reading)]) == ([4, 7], [[10], [12]])
