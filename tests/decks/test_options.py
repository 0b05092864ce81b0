"""What the host is asked about a file, and what their answers do."""

import pytest

from tests.decks.files import cards, left_out, mends, needed, problems, read, refusal, shape


@pytest.mark.parametrize(
    ("name", "said", "answers"),
    [
        ("answer-index-one-answer.json", {}, ["Eight", "Tadpole"]),
        ("two-tab-columns.txt", {"kind": "question"}, ["Jupiter", "Ice"]),
        ("two-tab-columns.txt", {"columns": ["text", "answer"]}, ["Jupiter", "Ice"]),
        ("spanish-headers.csv", {"columns": ["text", "answer", "-"]}, ["La vaca", "El plátano"]),
        (
            "terms-definitions.csv",
            {"columns": ["text", "answer"]},
            ["Jupiter", "--red\n\n--yellow\n\n--blue"],
        ),
    ],
)
def test_questions_keep_their_answers(name, said, answers):
    assert cards(*shape(name), "kind", "answer", **said) == [("question", answer) for answer in answers]


def test_pasted_lines_stay_whole():
    assert cards(*shape("pasted-lines.txt"), "text", "answer") == [
        ("12 - 5 = ?", "7"),
        ("1066: which battle was fought?", "Hastings"),
        ("#selfie time: pull your worst face", ""),
        ("Impersonate Dad:", ""),
        ("[Act out a film]", ""),
        ("Hop on one leg", ""),
    ]


def test_an_encoding_is_found_named_and_can_be_overruled():
    reading = read(*shape("windows-1251.csv"))
    assert reading.encoding == "Windows-1251"
    assert all(
        "а" <= letter <= "я" for card in reading.cards for letter in card.text.lower().replace(" ", "")
    )
    assert cards("dare\nCafé £5".encode("cp1252"), encoding="cp1252") == [("dare", "Café £5")]
    assert "not text in utf-8" in str(refusal(*shape("windows-1251.csv"), encoding="utf-8"))


def test_lines_copied_from_a_program_lose_their_quotes():
    texts = [text for _, text in cards(*shape("stray-quotes.txt"), kind="dare")]
    assert (len(texts), texts[:2]) == (5, ["Greet the fridge politely", "Hum a lullaby to a shoe"])


@pytest.mark.parametrize("said", [{}, {"kind": "dare"}])
def test_prose_around_the_lists_is_left_out(said):
    reading = read(*shape("list-with-preamble.md"), **said)
    assert ([card.kind for card in reading.cards], reading.problems) == (["truth", "dare"], [])
    assert "“Summary”" in left_out(reading)["**Total**: 2 cards"]


def test_a_reason_that_most_rows_share_is_given_once_with_an_example():
    [(numbers, message)] = problems(read("Who?\nMe\nWhy?\nSo", "a.txt", kind="question"))
    assert len(numbers) == 4
    assert "no answer" in message
    assert "Peru? | Lima" in message


def test_a_rating_that_we_do_not_know_never_gets_the_level_for_blanks():
    reading = read(*shape("own-ratings.csv"), level="kids")
    assert [card.level for card in reading.cards] == ["kids", None, None, "kids"]
    assert needed(reading, "ratings") == ["18+", "Adults only"]
    reading = read(*shape("own-ratings.csv"), level="kids", ratings={"18+": "steamy", "adults ONLY": "-"})
    assert [card.level for card in reading.cards] == ["kids", "steamy", "kids"]
    assert "rating" in left_out(reading)["Tell a rude joke"]


@pytest.mark.parametrize(
    ("content", "filename"),
    [
        ("## Dares 18+\n- Kiss", "a.md"),
        ("Adults only\nDares\nKiss", "a.txt"),
        ("hot:\n  dares: [Kiss]", "a.yaml"),
        ("rating: R\ndares: [Kiss]", "a.yaml"),
        ("difficulty: 3\ndares: [Kiss]", "a.yaml"),
        ("dare,category\nKiss,Spicy", "a.csv"),
        ("dare,level,rating\nKiss,,X", "a.csv"),
    ],
)
def test_nor_does_one_in_a_heading_a_key_or_a_category(content, filename):
    reading = read(content, filename, level="kids")
    assert ([card.level for card in reading.cards], len(needed(reading, "ratings"))) == ([None], 1)


def test_own_levels_and_placeholders_are_asked_about():
    file = shape("own-levels-and-placeholders.json")
    assert needed(read(*file), "ratings") == ["soft", "hot"]
    assert needed(read(*file), "placeholders") == ["{active_player}", "{other_player}"]
    names = {"{active_player}": "player", "{other_player}": "other"}
    said = {"ratings": {"soft": "sweet", "hot": "steamy"}, "placeholders": names}
    assert cards(*file, "level", "for_", "text", **said) == [
        ("sweet", "anyone", "{player}, what made you notice {other}?"),
        ("steamy", "man", "{player}, slow dance with {other}."),
    ]


def test_other_braces_are_plain_text_and_any_word_can_be_a_placeholder():
    assert needed(read("dare\nDraw {x}"), "placeholders") == []
    assert cards("dare\nDraw {x} for blank2", placeholders={"blank2": "other"}) == [
        ("dare", "Draw {x} for {other}")
    ]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("Tipo;Texto\nVerità;¿Quién?\nObbligo;Salta", {"columns": ["kind", "text"]}),
        ({"verità": ["¿Quién?"], "obbligo": ["Salta"]}, {}),
        (
            [{"tipo": "verità", "texto": "¿Quién?"}, {"tipo": "obbligo", "texto": "Salta"}],
            {"columns": ["kind", "text"]},
        ),
    ],
)
def test_kinds_in_any_language_are_asked_about(content, said):
    assert [word.lower() for word in needed(read(content, **said), "kinds")] == ["verità", "obbligo"]
    kinds = {"verità": "truth", "obbligo": "dare"}
    assert cards(content, kinds=kinds, **said) == [("truth", "¿Quién?"), ("dare", "Salta")]


def test_a_column_whose_name_could_mean_anything_is_asked_about():
    records = [{"title": "Bunny", "body": "Hop"}]
    assert "Say what each column is" in problems(read(records, kind="dare"))[0][1]
    assert cards(records, kind="dare", columns=["-", "text"]) == [("dare", "Hop")]


def test_the_host_can_say_whether_there_is_a_header():
    said = {"columns": ["text", "answer"]}
    assert len(cards("France,Paris\nPeru,Lima", **said)) == 1
    assert len(cards("France,Paris\nPeru,Lima", header=False, **said)) == 2
    assert len(cards("La pregunta,La respuesta\nPeru,Lima", header=True, **said)) == 1


@pytest.mark.parametrize(("columns", "says"), [(["txt"], "cannot be “txt”"), (["text"] * 3, "there are (2)")])
def test_columns_that_cannot_be_are_refused(columns, says):
    assert says in str(refusal("a,b\nc,d", columns=columns))


def test_rows_are_mended_left_out_and_put_back():
    content = "Dares\nHop\nSit\nExtreme\nQuestion: Why?"
    by_row = {2: {"text": "Skip"}, 3: None, 4: {"text": "Extreme"}, 5: {"kind": "question", "answer": "So"}}
    assert cards(content, "a.txt", mends=mends(content, "a.txt", by_row)) == [
        ("dare", "Skip"),
        ("dare", "Extreme"),
        ("question", "Why?"),
    ]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Capital of Spain? | Madird", {}),
        ("Capital of Spain | Madird", {"kind": "question"}),
        ("Capital of Spain - Madird", {"separator": " - "}),
    ],
)
def test_a_mend_changes_only_its_own_half_of_a_line(line, said):
    def mended(**mend):
        [both] = cards(line, "a.txt", "text", "answer", mends=mends(line, "a.txt", {1: mend}), **said)
        return both[0].rstrip("?"), both[1]

    assert mended(answer="Madrid") == ("Capital of Spain", "Madrid")
    assert mended(text="Spain’s capital") == ("Spain’s capital", "Madird")


def test_a_mend_stays_with_its_row_when_the_list_around_it_changes():
    mended = mends("Dares\nHop on\nSit", "a.txt", {2: {"text": "Skip"}})
    assert cards("Dares\nWink\n\nHop  on \nSit", "a.txt", "text", mends=mended) == [
        ("Wink",),
        ("Skip",),
        ("Sit",),
    ]
