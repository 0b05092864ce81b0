import pytest

from daresay.core.topics import PERSONAL, meant_by, topics_of
from daresay.games.after_dark.actions import Choose, Play, SetLimits
from daresay.games.after_dark.state import NoCard
from daresay.games.dare.actions import JudgeAnswer, Refuse, Roll
from tests.support.cards import after_dark_cards, card, dare_cards
from tests.support.tables import couple, dare_table

UNDRESSES = [
    "Take off your jeans.",
    "Take off your shirt for a round",
    "Take off {other}'s bra with your teeth",
]
UNDRESSES += ["Take your socks off", "Lose a layer", "Play the next round down to your underwear"]
TOUCHES = [
    "Sit on your partner's lap.",
    "Run your fingers through Ann's hair.",
    "Touch them anywhere you like",
]
TOUCHES += [
    "Spank them",
    "Rub their shoulders",
    "Nibble their ear",
    "Suck {other}'s finger",
    "Give a lap dance",
]


@pytest.mark.parametrize(
    ("text", "tags", "topic"),
    [
        ("Do it", ["kissing"], "contact"),
        ("Do it", ["massage"], "contact"),
        ("Do it", ["Kiss"], "contact"),
        ("Do it", ["physical-touch"], "contact"),
        ("Do it", ["undress"], "undressing"),
        ("Do it", ["noise"], "loud"),
        ("Kiss {other} on the nose.", [], "kissing"),
        ("Kiss {other} on the nose.", ["funny"], "contact"),
        ("Give your partner a back rub.", [], "massage"),
        ("Take off your shirt.", [], "undressing"),
        ("Take your top off slowly", [], "undressing"),
        ("Remove one item of clothing", [], "undressing"),
        *[(text, [], "undressing") for text in UNDRESSES],
        *[(text, [], "contact") for text in TOUCHES],
        ("Sing as loud as you can", [], "loud"),
        ("Wear a blindfold for a round.", [], "blindfold"),
        ("Shout your name.", [], "loud"),
        ("Hug the person on your left.", [], "contact"),
        ("Tell a story about your ex.", [], "past"),
    ],
)
def test_a_card_has_the_topics_that_its_tags_or_its_words_mean(text, tags, topic):
    assert topic in topics_of(card("dare", text, tags=tuple(tags)))


@pytest.mark.parametrize(
    "text", ["Name a huge example.", "Name an ex-president", "Hold {other}'s gaze.", "Tear a strip of paper."]
)
def test_a_word_that_only_looks_like_a_topic_is_not_one(text):
    assert topics_of(card("dare", text)) == set()


def test_a_quiz_question_about_a_topic_does_not_have_it():
    assert topics_of(card("question", "Who sculpted The Kiss?", answer="Rodin")) == set()


def test_ruling_out_a_narrow_topic_leaves_its_parent():
    assert meant_by(["kissing"]).isdisjoint(topics_of(card("dare", "Hug {other}.")))


@pytest.mark.parametrize(
    ("tag", "how"),
    [
        ("kissing", {"ann": SetLimits(topics=("contact",))}),
        ("massage", {"bo": SetLimits(topics=("contact",))}),
        ("undress", {"clothes_on": True}),
    ],
)
def test_after_dark_keeps_a_limit_against_an_own_cards_tag(tag, how):
    assert couple(cards=after_dark_cards(tags=(tag,)), **how).play(Choose("dare"), Play()).phase == NoCard(
        "dare"
    )


@pytest.mark.parametrize(("tag", "without"), [("noise", "loud"), ("loud", "noise")])
def test_dare_leaves_out_a_topic_under_either_of_its_names(tag, without):
    table = dare_table(
        rolls=[1] * 4, cards=[*dare_cards(1), card("dare", "No", tags=(tag,))], without=[without]
    )
    for _ in range(4):
        assert table.put(table.mover, square=0).play(Roll(), JudgeAnswer(right=False)).phase.card.text != "No"
        table.play(Refuse())


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("Who was your first crush?", "romance"),
        ("Describe your worst date.", "romance"),
        ("Have you ever been in love?", "romance"),
        ("Kiss the back of your hand.", "romance"),
        ("Text your ex.", "romance"),
        ("Ring your mum.", "family"),
        ("Do an impression of {other}’s big sister.", "family"),
        ("What do you really think of your boss?", "work"),
        ("What is the worst thing you did at school?", "work"),
        ("What is your most embarrassing moment?", "embarrassment"),
        ("What is your biggest secret?", "confessions"),
        ("Tell us a secret.", "confessions"),
        ("Tell {other} a secret about yourself.", "confessions"),
        ("Share a secret that nobody here knows.", "confessions"),
        ("Have you ever lied to a friend?", "confessions"),
        ("What is your biggest fear?", "feelings"),
        ("When did you last cry?", "feelings"),
        ("BURP the alphabet.", "gross"),
        ("Do you pick your nose?", "gross"),
    ],
)
def test_an_untagged_card_has_the_personal_topic_that_its_words_name(text, topic):
    assert topic in topics_of(card("truth", text))


@pytest.mark.parametrize(
    "text",
    [
        "Mime the secret word.",
        "Walk like a secret agent.",
        "Share a secret handshake with the air.",
        "Act out your secret until someone guesses it.",
        "Crush a paper cup.",
        "Say today’s date backwards.",
        "Tell your best dad joke.",
        "Your job is to keep a straight face.",
        "Lie on the floor.",
        "Break up a word into its letters.",
        "Ask it out loud.",
        "Pretend to swim in a pool.",
    ],
)
def test_an_innocent_use_of_a_word_is_no_personal_topic(text):
    assert topics_of(card("dare", text)).isdisjoint(PERSONAL)


def test_a_cards_secret_names_personal_topics_but_no_needs():
    assert topics_of(card("dare", "Mime your secret.", secret="Your first kiss")) == {"romance"}
