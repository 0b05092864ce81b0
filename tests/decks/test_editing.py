"""What can be counted of docs/cards.md, in every language's built-in cards for groups."""

import re
from collections import Counter

import pytest
from emoji import EMOJI_DATA

from daresay.core.cards import GROUP_LEVELS
from daresay.core.topics import PERSONAL, topics_of
from daresay.decks import builtin
from daresay.games import GAMES

each_language = pytest.mark.parametrize("language", ["en", "es", "de"])

DARES = ("dare", "double_dare", "winner_dare")
QUESTIONS = ("question", "winner_question")
PICTURED = ("truth", *DARES, "activity")
NEWEST_EMOJI = 12.1  # of 2019, so that a TV of 2022 can draw it

# "And" before a question word, in each language.
AND_ASKS = {
    "en": r"and (\w+ )?(what|which|who|whom|whose|when|where|why|how)",
    "es": r"y (\w+ )?(qué|cuál\w*|quién\w*|cuándo|a?dónde|cómo|cuánt\w+)",
    "de": r"und (\w+ )?(was|welche\w*|we[rnm]|wann|warum|wieso|wie|wo|wor?(an|auf|aus|bei|für|mit|um))",
}
# From one up. Spanish and German have the same word for "one" and "a", which is not counted.
NUMBERS = {
    "en": "one two three four five six seven eight nine ten",
    "es": "uno dos tres cuatro cinco seis siete ocho nueve diez",
    "de": "eins zwei drei vier fünf sechs sieben acht neun zehn",
}
BRITISH = re.compile(r"\b(loos?|well(y|ies)|jumpers?|sat.?navs?|candy.?floss)\b", re.IGNORECASE)


def group_cards(language, *kinds, level=None):
    """Those of these kinds, or of every kind. The two games share their dares, which count once."""
    cards = dict.fromkeys([*builtin("dare", language), *builtin("truth-or-dare", language)])
    return [card for card in cards if (card.kind in kinds or not kinds) and level in (card.level, None)]


def words(text):
    return re.findall(r"[\w{}']+", text.lower())


def asks_two_things(text, language):
    """Whether a question has another joined to it, or any sentence after it."""
    return bool(re.search(rf", (and|y|und) |\b{AND_ASKS[language]}\b|\?\s+[¿¡A-ZÀ-Ý]", text))


def numbers_in(text, language):
    """As digits, so that "three", "3" and "dreimal" are the same number."""
    digits = {word: str(number) for number, word in enumerate(NUMBERS[language].split(), start=1)}
    plain = (digits.get(word.removesuffix("mal"), word) for word in words(text))
    return {word for word in plain if word.isdigit()}


def is_one_old_emoji(picture):
    """A skin tone, a flag, a keycap or a joined sequence is several characters, and may be drawn so."""
    characters = picture.removesuffix("\N{VARIATION SELECTOR-16}")
    return len(characters) == 1 and picture in EMOJI_DATA and EMOJI_DATA[picture]["E"] <= NEWEST_EMOJI


@pytest.mark.parametrize(
    ("language", "text", "two"),
    [
        ("en", "What did you break, and did you own up?", True),
        ("en", "What did you break and how?", True),
        ("en", "What did you break? Tell us how.", True),
        ("en", "You and {other} start a band. What is it called?", False),
        ("es", "¿Qué rompiste y por qué?", True),
        ("es", "¿Qué rompiste? ¿Lo confesaste?", True),
        ("es", "¿Qué tenéis en común tú y {other}?", False),
        ("de", "Was hast du verloren und wo?", True),
        ("de", "Was haben du und {other} gemeinsam?", False),
    ],
)
def test_a_second_question_is_recognised(language, text, two):
    assert asks_two_things(text, language) == two


@each_language
def test_at_most_a_fifth_of_the_truths_ask_two_things(language):
    truths = group_cards(language, "truth")
    double = [card.text for card in truths if asks_two_things(card.text, language)]
    assert len(double) <= len(truths) / 5


@pytest.mark.parametrize(
    ("language", "text", "numbers"),
    [
        ("en", "Three hops, then 3 more, in 20 seconds.", {"3", "20"}),
        ("es", "Da un salto y tres palmadas.", {"3"}),
        ("de", "Dreh dich dreimal wie ein Kreisel.", {"3"}),
    ],
)
def test_a_number_is_recognised_however_it_is_written(language, text, numbers):
    assert numbers_in(text, language) == numbers


@each_language
@pytest.mark.parametrize("kinds", [("dare",), DARES], ids=["plain dares", "every kind of dare"])
def test_no_number_is_in_more_than_a_tenth_of_the_dares(kinds, language):
    dares = group_cards(language, *kinds)
    counts = Counter(number for card in dares for number in numbers_in(card.text, language))
    assert {number: count for number, count in counts.items() if count > len(dares) / 10} == {}


@each_language
@pytest.mark.parametrize("kinds", [("dare",), DARES], ids=["plain dares", "every kind of dare"])
def test_no_first_two_words_open_more_than_a_tenth_of_the_dares(kinds, language):
    dares = group_cards(language, *kinds)
    counts = Counter(" ".join(words(card.text)[:2]) for card in dares)
    assert {opening: count for opening, count in counts.items() if count > len(dares) / 10} == {}


@each_language
def test_a_third_of_the_party_truths_are_about_someone_in_the_room(language):
    truths = group_cards(language, "truth", level="party")
    assert sum(card.names_another for card in truths) >= len(truths) / 3


@each_language
def test_a_card_carries_each_personal_topic_that_its_words_name(language):
    missing = {
        card.text: PERSONAL.keys() & topics_of(card) - set(card.tags) for card in group_cards(language)
    }
    assert {text: topics for text, topics in missing.items() if topics} == {}


@each_language
def test_dares_have_personal_tags_too(language):
    assert {tag for card in group_cards(language, "dare") for tag in card.tags} & PERSONAL.keys()


@each_language
@pytest.mark.parametrize("level", GROUP_LEVELS)
def test_a_third_of_each_kind_is_left_when_every_tag_is_ruled_out(level, language):
    cards = [card for card in group_cards(language, level=level) if card.kind not in QUESTIONS]
    counts = Counter(card.kind for card in cards)
    untagged = Counter(card.kind for card in cards if not card.tags)
    assert [kind for kind, count in counts.items() if untagged[kind] < count / 3] == []


@each_language
def test_no_kids_question_is_above_rung_three(language):
    questions = group_cards(language, *QUESTIONS, level="kids")
    assert [card.text for card in questions if card.difficulty > 3] == []


@pytest.mark.parametrize(("language", "least"), [("en", 200), ("es", 80), ("de", 80)])
def test_a_child_who_climbs_to_rung_three_has_enough_questions_there(language, least):
    assert sum(card.difficulty == 3 for card in group_cards(language, "question", level="kids")) >= least


@each_language
@pytest.mark.parametrize("level", GROUP_LEVELS)
def test_each_level_has_sixty_activities(level, language):
    assert len(group_cards(language, "activity", level=level)) >= 60


def test_no_english_card_has_a_word_that_only_the_british_know():
    for card in {card for game in GAMES for card in builtin(game)}:
        # What an answer has in brackets is also accepted, and may be anybody's word.
        answer = re.sub(r"\(.*?\)", "", card.answer)
        assert not BRITISH.search(f"{card.text} {card.secret} {answer}"), card.text


@pytest.mark.parametrize(
    ("picture", "allowed"),
    [
        ("🐸", True),
        ("☀️", True),
        ("🦥", True),  # Emoji 12.0
        ("🪄", False),  # Emoji 13.0
        ("", False),
        ("A", False),
        ("🐸🐸", False),
        ("👋🏽", False),
        ("🇪🇸", False),
        ("3️⃣", False),
        ("👩‍🚀", False),
    ],
)
def test_a_picture_that_an_older_tv_may_not_draw_is_recognised(picture, allowed):
    assert is_one_old_emoji(picture) == allowed


@each_language
def test_every_kids_truth_dare_and_activity_has_one_emoji_that_an_older_tv_can_draw(language):
    cards = group_cards(language, *PICTURED, level="kids")
    assert {card.kind for card in cards} == set(PICTURED)
    assert [(card.picture, card.text) for card in cards if not is_one_old_emoji(card.picture)] == []


@each_language
@pytest.mark.parametrize("level", GROUP_LEVELS)
def test_who_said_it_has_forty_prompts_a_level(language, level):
    assert len(group_cards(language, "who_said_it", level=level)) >= 40
