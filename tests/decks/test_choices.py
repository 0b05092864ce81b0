import pytest

from tests.decks.files import cards, problems, read

QUIZ_SHEET = """\
,Quiz template,,,,,
,Add questions and at least two answers.,,,,,

,Question - max 120 characters,Answer 1 - max 75,Answer 2,Answer 3,Time limit (sec),Correct answer(s)
1,What is 1 + 1?,2,1,3,20,1
2,Which are blue?,Sky,Grass,Sea,30,"1,3"
3,,,,,20,
"""


def test_a_quiz_sheet_answers_with_the_numbered_choice():
    assert cards(QUIZ_SHEET, "a.csv", "kind", "text", "answer", "seconds") == [
        ("question", "What is 1 + 1?\nA) 2\nB) 1\nC) 3", "2", 20),
        ("question", "Which are blue?\nA) Sky\nB) Grass\nC) Sea", "Sky / Sea", 30),
    ]


def test_open_trivia_db_is_decoded_and_its_choices_are_sorted():
    results = [
        {"type": "multiple", "question": "&quot;Tea&quot; is?", "correct_answer": "Th&eacute;"}
        | {"incorrect_answers": ["Lait", "Vin"]},
        {
            "type": "boolean",
            "question": "Ice floats.",
            "correct_answer": "True",
            "incorrect_answers": ["False"],
        },
    ]
    assert cards({"response_code": 0, "results": results}, "", "text", "answer") == [
        ('"Tea" is?\nA) Lait\nB) Thé\nC) Vin', "Thé"),
        ("True or false? Ice floats.", "True"),
    ]


@pytest.mark.parametrize(
    "record",
    [
        {"options": ["Red", "Blue", "Pink"], "answer": "Blue"},
        {"options": ["Red", "Blue", "Pink"], "answer": "b"},
        {"choices": ["Red", "Blue", "Pink"], "correctIndex": 1},
        {"answers": ["Red", "Blue", "Pink"], "correct": "Blue"},
        {"options": {"a": "Red", "b": "Blue"}, "answer": "B"},
        {"A": "Red", "B": "Blue", "answer": "B"},
        {"option1": "Red", "option2": "Blue", "answer": "option2"},
        {"answers": [{"text": "Red", "correct": False}, {"text": "Blue", "correct": True}]},
    ],
)
def test_other_ways_to_mark_the_right_choice(record):
    assert cards([{"question": "The sky?", **record}], "", "answer") == [("Blue",)]


@pytest.mark.parametrize(("other", "expected"), [(0, "Blue"), (3, "Red")])
def test_the_rest_of_the_file_shows_where_counting_starts(other, expected):
    records = [{"q": "Which?", "options": ["Red", "Blue", "Pink"], "answer": n} for n in (1, other)]
    assert cards(records, "", "answer")[0] == (expected,)


def test_a_number_that_could_count_from_either_end_is_asked_about():
    quiz = [{"q": "Which?", "options": ["Red", "Blue"], "answer": 1}]
    [(_, message)] = problems(read(quiz))
    assert "from 0 or from 1" in message
    assert cards(quiz, "", "answer", columns=["text", "choice", "from_0"]) == [("Blue",)]
    assert cards(quiz, "", "answer", columns=["text", "choice", "from_1"]) == [("Red",)]


def test_an_answer_must_be_one_of_the_choices():
    quiz = [{"q": "Which?", "options": ["Red", "Blue"], "answer": "Pink"}]
    assert problems(read(quiz)) == [([1], "The answer “Pink” is not one of the choices.")]
