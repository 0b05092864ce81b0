import pytest

from daresay.decks.columns import card_of
from daresay.games import GAMES, games_of
from tests.decks.files import HEADER, cards, left_out, mends, needed, read, rows
from tests.support.cards import card


def test_every_column_is_read():
    reading = read(HEADER + 'dare,Lose a sock,,Flirty,"Props, loud|PROPS;feet",30,2,1,Woman,,Left')
    columns = {"tags": ("props", "loud", "feet"), "seconds": 30, "items": 2, "strip": 1, "for_": "woman"}
    assert reading.cards == [card("dare", "Lose a sock", level="flirty", secret="Left", **columns)]


def test_optional_columns_have_defaults():
    assert read("kind,text\ndare,Hop").cards == [card("dare", "Hop", level=None)]


def test_a_duplicate_is_left_out_unless_it_differs_in_more_than_case_and_spacing():
    reading = read("kind,text,level\ndare,Hop on,kids\n\ndare,HOP  on,kids\ndare,Hop on,sweet")
    assert rows(reading) == [2, 5]
    assert left_out(reading)["HOP  on"] == "The same card as row 2."


@pytest.mark.parametrize("word", ["double_dare", "Double Dare!", "doubleDare", "DOUBLE-DARES"])
def test_a_kind_may_be_spelt_in_many_ways(word):
    assert cards(f"Type,Prompt\n{word},Hop") == [("double_dare", "Hop")]


@pytest.mark.parametrize(
    "content", ["text\nHop\nSing", "Question\nWho?\nWhy?", "type,text\nfun,Hop\nfun,Sing"]
)
def test_cards_that_do_not_say_their_kind_ask_once(content):
    reading = read(content)
    assert (len(needed(reading, "kinds")), reading.cards, len(reading.problems)) == (1, [], 1)
    assert [kind for kind, _ in cards(content, kind="truth")] == ["truth", "truth"]


def test_the_given_kind_and_level_only_fill_gaps():
    content = "kind,text,level\ntruth,Who?,sweet\n,Hop,"
    assert cards(content, "a.csv", "kind", "level", kind="dare", level="kids") == [
        ("truth", "sweet"),
        ("dare", "kids"),
    ]


@pytest.mark.parametrize("word", ["", "easy", "PG", "2", "not for kids"])
def test_a_level_that_is_not_ours_is_asked_for(word):
    reading = read(f"kind,text,level\ndare,Hop,{word}")
    assert (reading.cards[0].level, reading.problems, needed(reading, "ratings")) == (None, [], [word])


def test_a_category_is_a_topic_and_never_a_level():
    content = "kind,text,category\ndare,Hop,Party\ndare,Sing,Film & TV"
    assert cards(content, "a.csv", "level", "tags") == [(None, ("party",)), (None, ("film-tv",))]


@pytest.mark.parametrize(
    ("row", "says"),
    [
        ("closing,Hug,,family", "sweet, flirty or steamy"),
        ("question,Who?,Me,steamy", "kids, family or party"),
        ("question,Who?,,kids", "no answer"),
        ("riddle,Who?,Me", "“riddle” is not a kind"),
        (",Hop", "does not say what kind"),
        ("dare,,,kids", "no text"),
        ("dare,Hop,,kids,,soon", "“seconds” must be a whole number"),
        ("dare,Hop,,sweet,,,0", "“items” must be a whole number"),
        ("dare,Hop,,sweet,,,,-1", "“strip” must be a whole number"),
        ("dare,Hop,,sweet,,,,,cats", "anyone, woman or man"),
        ("dare,Hop,,party,,,,1", "Only an After Dark dare"),
        ("dare,Hop,,kids,,,,,,,,then sit", "more cells than the header"),
        pytest.param("dare," + "a" * 1001, "1,000", id="long text"),
        pytest.param("question,Who?," + "a" * 301, "300", id="long answer"),
        pytest.param("dare,Hop,,,,,,,,," + "a" * 301, "“secret” is longer", id="long secret"),
    ],
)
def test_a_bad_card_is_a_problem_on_its_row(row, says):
    reading = read(f"{HEADER}dare,Sing\n{row}")
    [problem] = reading.problems
    assert (problem.rows, rows(reading)) == ([3], [2])
    assert says in str(problem.message)


def test_the_given_level_must_go_with_the_kind_too():
    [problem] = read("kind,text\nclosing,Hug", level="kids").problems
    assert "sweet, flirty or steamy" in str(problem.message)


@pytest.mark.parametrize(
    ("header", "cell", "seconds"),
    [("Timer", "45s", 45), ("time", "2 min", 120), ("seconds", "0", None), ("Time (minutes)", "2", None)],
)
def test_timers(header, cell, seconds):
    assert cards(f"dare,{header}\nHop,{cell}", "a.csv", "seconds") == [(seconds,)]


@pytest.mark.parametrize("picture", ["🐸", "❤", "❤️", "👍🏽", "👨‍👩‍👧", "🇪🇸", "7️⃣", "👍️"])
def test_a_picture_is_one_emoji(picture):
    assert cards(f"dare,picture\nHop,{picture}", "a.csv", "picture") == [(picture,)]


@pytest.mark.parametrize("picture", ["frog", "🐸🐸", "🐸 hop", "7", ":)"])
def test_anything_else_is_no_picture(picture):
    [problem] = read(f"dare,picture\nHop,{picture}").problems
    assert str(problem.message) == f"“picture” must be one emoji, like 🐸, not “{picture}”."


def test_our_placeholders_are_known_in_any_case():
    assert cards("dare\nBow to {Other} and { PLAYER }") == [("dare", "Bow to {other} and {player}")]


def test_control_characters_reach_neither_a_card_nor_a_message():
    reading = read([{"dare": "\x1b[31mHop\x07\u202e\r\nnow\ud800"}, {"dare": "Sing", "for": "\x1b]0;x\x9b"}])
    assert reading.cards[0].text == "Hop\nnow"
    assert str(reading.problems[0].message).isprintable()


def test_the_games_that_a_card_can_appear_in():
    reading = read("kind,text,level,strip\ndare,a,kids\ndare,b,sweet\ndare,c\nclosing,d\ndare,e,,1")
    games = [games_of(card) for card in reading.cards]
    assert [GAMES["dare"] in each for each in games] == [True, False, True, False, False]
    assert [GAMES["after-dark"] in each for each in games] == [False, True, True, True, True]


@pytest.mark.parametrize(
    ("kind", "cell", "difficulty", "level", "asked"),
    [
        ("question", "3", 3, "family", []),
        ("winner_question", "6.0", 6, "family", []),
        ("question", "", None, "family", []),
        ("question", "Party", None, "party", []),
        ("question", "easy", None, None, ["easy"]),
        ("question", "7", None, None, ["7"]),
        ("dare", "kids", None, "kids", []),
        ("dare", "3", None, None, ["3"]),
    ],
)
def test_a_difficulty_is_a_question_s_rung_or_else_a_rating(kind, cell, difficulty, level, asked):
    reading = read(f"kind,text,answer,difficulty\n{kind},Who?,Me,{cell}", level="family")
    assert [(card.difficulty, card.level) for card in reading.cards] == [(difficulty, level)]
    assert needed(reading, "ratings") == asked


def test_a_dare_s_difficulty_beside_its_level_is_offered_as_a_rating():
    content = "kind,text,level,difficulty\ndare,Hop,kids,5"
    assert [(ask.word, ask.answer) for ask in read(content).asks] == [("kids / 5", "kids")]
    said = {"ratings": {"kids / 5": "party"}}
    assert cards(content, "a.csv", "level", "difficulty", **said) == [("party", None)]
    mended = mends(content, "a.csv", {2: {"level": "family"}})
    assert cards(content, "a.csv", "level", mends=mended, **said) == [("family",)]


def test_a_secret_s_placeholders_are_asked_about():
    records = [{"dare": "Mime it", "secret": "You are {partner}"}]
    assert needed(read(records), "placeholders") == ["{partner}"]
    assert cards(records, "", "secret", placeholders={"{partner}": "other"}) == [("You are {other}",)]


@pytest.mark.parametrize("content", ["Closing cards\n- Hug", "Closing card: Hug", "kind,text\nclosing,Hug"])
def test_closing_cards(content):
    assert cards(content, "a.txt", level="sweet") == [("closing", "Hug")]


@pytest.mark.parametrize(
    ("kind", "answer", "kept"),
    [("would_you_rather", "Fly | Swim", "Fly | Swim"), ("would_you_rather", "", ""), ("dare", "Fly", "")],
)
def test_a_would_you_rather_may_keep_its_choices_as_its_answer(kind, answer, kept):
    assert card_of({"kind": kind, "text": "Which?", "answer": answer}).answer == kept
