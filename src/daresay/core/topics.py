"""What a card is about or needs, so that a limit holds however the card was tagged."""

import re
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from daresay.core.cards import Card
from daresay.core.message import Message, say
from daresay.core.topic_words import named_in, tagged_as


class Topic(Struct, frozen=True):
    title: Message
    tags: str  # other tags that mean it
    words: str  # a pattern for the English words that plainly name it
    implies: tuple[str, ...] = ()
    adult: bool = True  # offered only in games for adults


UNDRESSING = "undressing"
IN_PERSON = "in-person"
"""The tag of a card that cannot be played on a video call."""

SUBJECTS = {
    "nature": say("Nature"),
    "science": say("Science"),
    "geography": say("Geography"),
    "numbers": say("Numbers"),
    "cooking": say("Food and cooking"),
    "history": say("History"),
    "arts": say("Books and arts"),
    "words": say("Words"),
    "entertainment": say("Film, TV and music"),
    "sport": say("Sport and games"),
    "everyday": say("Everyday life"),
}
"""Of quiz questions."""

_THEM = r"(\{\w+\}(?!['’])|(your|their) partner(?!['’])|each other(?!['’])|someone(?!['’])|them|him|her|me)"
_THEIR = r"(\S+['’]s|(your|their) partner['’]s|their|his|her|my)"
_HANDLE = r"(touch|stroke|hold|squeeze|nibble|bite|lick|suck|pinch|grab|trace|pat|slap|scratch|feel|carry)"
_ALONG = r"(through|over|along|down|up|on|across|around|under|inside|against)"
_PULL = r"(tak(e|es|ing)|slips?|peels?|pulls?)"
_GARMENT = (
    r"(clothes|clothing|garments?|layers?|items?|(t.?)?shirt|top|blouse|jumper|sweater|hoodie|jacket|trousers|jeans"
    r"|pants|shorts|leggings|skirt|dress|belt|socks?|stockings?|tights|shoes?|bra|underwear|panties|knickers|boxers)"
)

TOPICS = {
    "contact": Topic(
        say("Any touching"),
        "touch touching physical hug hugs hugging cuddle cuddles cuddling tickle tickling",
        r"hug(s|ged|ging)?|cuddl\w+|snuggl\w+|tickl(e|es|ed|ing)|caress\w*|embrace|piggyback|spank\w*|straddl\w+"
        r"|nuzzl\w+|hold(s|ing)? hands|shake hands|high.five|arm.wrestl\w+|slow.danc\w+|lap.?danc\w+"
        rf"|(on|in|onto) {_THEIR} (lap|knee)|(fingers?|hands?|lips|tongue)( \S+)? {_ALONG} {_THEIR}"
        rf"|{_HANDLE}(s|es|ing)? ({_THEM}|{_THEIR}(?! (gaze|eyes?|stare|attention|breath)))",
        adult=False,
    ),
    "kissing": Topic(
        say("Kissing"),
        "kiss kisses snog snogging smooch smooching makeout",
        r"kiss(?!en)\w*|snog\w*|smooch\w*|mak(e|ing) out|hickey",  # a German Kissen is a cushion
        implies=("contact", "romance"),
    ),
    "massage": Topic(
        say("Massage"),
        "massages massaging rub rubs rubbing backrub",
        rf"massag\w+|(back|foot|neck|shoulder).?rubs?|(rub|knead)(s|bing|ing)? ({_THEM}|{_THEIR})",
        implies=("contact",),
    ),
    UNDRESSING: Topic(
        say("Cards about undressing"),
        "undress undressed strip stripping striptease naked nude nudity clothes clothing",
        r"undress\w*|strip(ping|tease)?(?! of)|naked|nude|topless|shirtless|unbutton\w*|unzip\w*|unhook\w*"
        rf"|(remov(e|es|ing)|{_PULL} off|lose|drop|out of|down to|only (in|wear))( \S+){{0,5}} {_GARMENT}"
        rf"|{_PULL}( \S+){{0,4}} ({_GARMENT}|something|everything) (off|down)"
        rf"|{_PULL} off (something|everything)",
    ),
    "blindfold": Topic(
        say("Eyes covered"),
        "blindfolds blindfolded blindfolding eyemask",
        r"blindfold\w*|eye.?mask|cover (\S+ ){1,2}eyes",
    ),
    "body": Topic(say("Talk about bodies"), "bodies", r"body parts?|parts? of (\S+ ){1,2}body"),
    "fantasies": Topic(say("Fantasies"), "fantasy roleplay", r"fantas(y|ies|i[sz]\w+)|role.?play\w*"),
    "past": Topic(
        say("Past relationships"),
        "ex exes",
        r"ex(es)?(?!-(?!boy|girl|wife|husband|partner|lover))"
        r"|(past|previous|former|last) (relationship|partner|lover|boyfriend|girlfriend)s?",
        implies=("romance",),
    ),
    "food": Topic(
        say("Food"),
        "foods eat eating feeding snack snacks",
        r"feed (\{\w+\}|(your|their) partner|each other|me)|whipped cream|^eat",
    ),
    "active": Topic(
        say("Moving about"),
        "move moving movement exercise sporty dance dancing running jumping",
        r"(push|press|sit).?ups?|star jumps?|jumping jacks?|burpees?|cartwheels?|handstand|squats"
        r"|^(dance|run(?! your| a)|hop|jump)",
        adult=False,
    ),
    "loud": Topic(
        say("Making noise"),
        "noise noises noisy shout shouting scream screaming yell yelling",
        r"shout(s|ing)?|scream(s|ing)?|yell(s|ing)?|loudly|loudest|as loud as|top of your (voice|lungs)",
        adult=False,
    ),
    "props": Topic(say("Props"), "prop equipment objects toy toys", r"ice cubes?", adult=False),
}

_RELATIVE = (
    r"(mums?|mummy|moms?|mommy|mothers?(?! (nature|earth|goose|hen))|dads?(?! (joke|danc))|daddy"
    r"|fathers?(?! (christmas|time))|parents?|(step)?(brother|sister)s?|siblings?|in.laws?|cousins?"
    r"|aunt(ie)?s?|uncles?|grand(ma|pa|ad|dad|mother|father|parent)s?|granny|famil(y|ies)|relatives?"
    r"|sons?|daughters?)"
)
_ONES = r"(your|their|my|our|\{\w+\}['’]s)( \w+)?"

PERSONAL = {
    "romance": Topic(
        say("Crushes and dates"),
        "crush crushes dating romantic flirting",
        r"(a|your|their|my|first|secret|celebrity|last|\w+est) crush|crushes|crush on|romanc\w+|romantic\w*"
        r"|(first|blind|worst|best|last|dream|perfect|bad|second|on a) dates?|dat(ing|ed)|would you date"
        r"|flirt\w*|(boy|girl)friends?|in love|(first|true) love|love (life|letters?|songs?|poems?)"
        r"|valentine\w*|marr(y|ied)|propose to|br(eak|oke).?ups?(?! (a|an|the) )|(chat.up|pick.?up) lines?"
        r"|(do you|ever) fanc(y|ied)(?! a)|ask(ed)? \S+ out(?! loud)",
    ),
    "family": Topic(say("Family and home"), "parents relatives", rf"{_ONES} {_RELATIVE}"),
    "work": Topic(
        say("Work and school"),
        "school job office",
        rf"{_ONES} (boss(es)?|job(?! is)|colleagues?|co.?workers?|teachers?|classmates?|school|homework"
        r"|exams?|career)|(at|from) (work|school|college|university)|in class"
        r"|(been|got) (fired|sacked|expelled)",
    ),
    "embarrassment": Topic(
        say("Embarrassing moments"),
        "embarrassing awkward cringe",
        r"embarrass\w*|humiliat\w+|mortif\w+|ashamed|cring\w+|most awkward|ma[dk]es? you blush",
    ),
    "confessions": Topic(
        say("Fibs and secrets"),
        "confession secrets lies",
        # Many a dare has a secret word or a secret agent, so a secret counts only if it is somebody's own.
        r"confess\w*|own(ed)? up|fib(s|bed)?|(biggest|worst|last|white|told a) lies?|cheated|guilty"
        r"|(biggest|darkest|deepest|worst) secrets?|(tell|share|reveal)( \S+){0,2} (a|one) secret"
        r"(?! (?!(about|that|which|you|with|from|to|nobody)\b)\w)"
        r"|secrets? (have|are|do|did|that) you|never told|g[eo]t(ten)? away with"
        r"|(you|ever|have|has|last) lied|lied (to|about)",  # a German Lied is a song
    ),
    "feelings": Topic(
        say("Fears and feelings"),
        "fears emotions",
        r"(your|\w+est|worst) (fears?|regrets?|insecurit\w+)|(scares?|frightens?|worries) you"
        r"|(are|were) you (\w+ )?(afraid|scared|frightened|jealous)|insecure|lonel(iest|iness)"
        r"|(do|did|have|made|makes) you (last |ever |most )?(cr(y|ied)|regret)|heartbr(eak|oken)|phobias?",
    ),
    "gross": Topic(
        say("Icky things"),
        "icky disgusting yuck",
        r"grossest|(so|most|something) gross|disgusting|burp\w*|fart(s|ed|ing)?|poo(p\w*)?|pee(d|ing)?"
        r"|vomit\w*|puk(e|ed|ing)|thr[eo]wn? up|snot\w*|bog(ey|ie)s?|boogers?|armpits?|toilets?|earwax"
        r"|pick\w* (your|their|my) nose",
    ),
}
"""What a card may touch on, in a game for groups."""

PRIVATE = {name: (PERSONAL | TOPICS)[name].title for name in (*PERSONAL, "contact", "active", "loud")}
"""What each person at a party may privately rule out."""

TITLES = SUBJECTS | {name: topic.title for name, topic in (PERSONAL | TOPICS).items()}
TITLES[IN_PERSON] = say("Needs one room")

_BY_TAG = {tag: name for name, topic in (PERSONAL | TOPICS).items() for tag in (name, *topic.tags.split())}
# A pattern each, so that a phrase of one cannot swallow a word of the other.
_NAMED = [
    re.compile(
        rf"(?<!\w)(?:{'|'.join(f'(?P<{name}>{topic.words})' for name, topic in topics.items())})(?!\w)",
        re.IGNORECASE,
    )
    for topics in (TOPICS, PERSONAL)
]


def meant_by(tags: Iterable[str]) -> frozenset[str]:
    """These tags, and the topics that they are other words for."""
    plain = [tag.strip().casefold() for tag in tags]
    parts = [part for tag in plain for part in re.findall(r"\w+", tag)]
    english = [_BY_TAG[part] for part in parts if part in _BY_TAG]
    return frozenset([*plain, *english, *(topic for tag in plain for topic in tagged_as(tag))])


@lru_cache(maxsize=4096)
def topics_of(card: Card) -> frozenset[str]:
    """A card's tags, the topics that they or its words name, and what those imply."""
    topics = set(meant_by(card.tags))
    if card.strip:
        topics.add(UNDRESSING)
    # A quiz question asks nobody to do anything, and nothing about them.
    if card.kind not in ("question", "winner_question"):
        topics |= _named_by(card.text)
        if card.secret:  # it is only acted out, so it needs nothing, but it can be personal
            topics |= _with_implied(_named_by(card.secret)) & PERSONAL.keys()
    topics = _with_implied(topics)
    return frozenset(topics | {IN_PERSON} if "contact" in topics else topics)


def _named_by(text: str) -> set[str]:
    english = {found.lastgroup for pattern in _NAMED for found in pattern.finditer(text) if found.lastgroup}
    return english | named_in(text)


def _with_implied(topics: set[str]) -> set[str]:
    return topics.union(*[TOPICS[topic].implies for topic in topics & TOPICS.keys()])
