import pytest

from tests.decks.files import HEADER, cards, needed, problems, read, refusal, rows


@pytest.mark.parametrize(
    "document",
    [
        {"truths": ["Who?"], "dares": ["Hop"]},
        {"name": "Ours", "prompt": "Pick one", "players": ["Ann"], "truth": ["Who?"], "dare": ["Hop"]},
        {"data": {"truthQuestions": {"Deep ones": ["Who?"]}, "dare_list": {"1": "Hop"}}},
        {"truths": [{"id": 1, "summary": "Who?"}], "dares": {"d1": {"description": "Hop", "severity": 2}}},
        [{"type": "Truth", "question": "Who?"}, {"type": "Dare", "question": "Hop"}],
        [{"type": "truth", "questions": ["Who?"]}, {"name": "Dares", "description": "Fun", "items": ["Hop"]}],
        {"truths": ["Who?"], "dares": [{"title": "Bunny", "description": "Hop", "needs": ["a spoon"]}]},
        [{"truth": "Who?", "dare": "Hop"}],
        [["kind", "text"], ["truth", "Who?"], ["dare", "Hop"]],
    ],
)
def test_shapes(document):
    assert cards(document) == [("truth", "Who?"), ("dare", "Hop")]


@pytest.mark.parametrize(
    "document",
    [{"kids": {"dares": ["Hop"]}}, {"dares": {"Kids": ["Hop"]}}, {"level": "kids", "dares": ["Hop"]}],
)
def test_nesting_gives_the_level(document):
    assert cards(document, "", "kind", "level") == [("dare", "kids")]


@pytest.mark.parametrize(
    "document", [["Hop", "Sit"], {"Silly": ["Hop"], "Calm": ["Sit"]}, {"questions": ["Who?"]}]
)
def test_bare_lists_ask_for_their_kind(document):
    assert needed(read(document), "kinds")


def test_a_category_beside_a_list_of_dares_is_not_taken_for_prose():
    assert cards({"dares": ["Hop"], "calm": ["Sit"]}, kind="dare") == [("dare", "Hop"), ("dare", "Sit")]


def test_the_editor_s_records_are_numbered_by_their_place():
    blank = dict.fromkeys(HEADER.strip().split(","), "") | {"tags": [], "seconds": None}
    hop = blank | {"kind": "dare", "text": "Hop", "tags": ["Loud"], "items": 1, "strip": 0}
    reading = read([hop, blank | {"kind": "dare"}])
    assert (rows(reading), reading.cards[0].tags) == ([1], ("loud",))
    assert problems(reading) == [([2], "This card has no text.")]


def test_questions_may_be_keys():
    content = "AUTHOR: Ann\nDESCRIPTION: Rivers\nIn Cairo?:\n- Nile\n- The Nile\n"
    content += "Name the river of Rome: Tiber\nIn Cairo?: Nile"
    assert cards(content, "a.yml", "kind", "answer") == [
        ("question", answer) for answer in ("Nile / The Nile", "Tiber", "Nile")
    ]
    assert rows(read(content, "a.yml")) == [3, 6, 7]


@pytest.mark.parametrize("answer", ["1066", "007", "No", "3.10", "1e3", "12:30", "2001-01-01", "None"])
def test_yaml_answers_stay_as_written(answer):
    assert cards(f"- question: What?\n  answer: {answer}\n  timer: ~", "a.yaml", "answer") == [(answer,)]


@pytest.mark.parametrize("answer", ["1066", "3.10", "1e3", "0", "false"])
def test_json_answers_stay_as_written(answer):
    assert cards(f'[{{"q": "What?", "a": {answer}}}]', "a.json", "answer") == [(answer,)]


def test_an_entry_with_no_text_is_not_dropped_silently():
    [problem] = read("dares:\n- Hop\n- {mime: a long and winding road, by: Ann}", "a.yaml").problems
    assert problem.rows == [3]


@pytest.mark.parametrize(("content", "filename"), [('[\n"Hop",,]', "a.json"), ("dares:\n\t- Hop", "a.yaml")])
def test_a_syntax_error_names_its_line(content, filename):
    assert "line 2" in str(refusal(content, filename))


@pytest.mark.parametrize(
    "texts", [["Say this: I am a teapot"], ["Hop", "Mime: a cat", "Shout this word: moo", "Say: 3.10"]]
)
def test_a_colon_does_not_part_a_card_in_a_yaml_list(texts):
    content = "dares:" + "".join(f"\n  - {text}" for text in texts)
    assert cards(content, "a.yaml") == [("dare", text) for text in texts]


@pytest.mark.parametrize(
    ("ending", "content"),
    [("yaml", "dares: [Hop]"), ("json", '{"dares": ["Hop"]}'), ("csv", "kind,text\ndare,Hop")],
)
def test_a_code_fence_round_the_file_is_taken_off(ending, content):
    assert cards(f"```{ending}\n{content}\n```\n", f"a.{ending}") == [("dare", "Hop")]
