"""The questions in which a player sets their limits."""

from daresay.core.labels import Blank, Choice
from daresay.core.message import say, verbatim
from daresay.core.topics import TOPICS
from daresay.games.after_dark.limits import UNSET
from daresay.games.after_dark.state import State

_LEVELS = {
    "sweet": say("Sweet: warm and affectionate"),
    "flirty": say("Flirty: teasing and kisses"),
    "steamy": say("Steamy: slow and sensual, never explicit"),
}
_GENDERS = {"woman": say("Cards for a woman"), "man": say("Cards for a man")}
_HOW_FAR = say("How far may the cards go?")
_LEVEL_OR_SAME = Blank(
    "level",
    _HOW_FAR,
    "one",
    (
        Choice("same", say("Leave my level as it is"), chosen=True),
        *(Choice(level, words) for level, words in _LEVELS.items()),
    ),
)
_OLD_LIMITS = Blank(
    "old",
    say("Anything that you crossed out before stays hidden on this screen."),
    "one",
    (
        Choice("keep", say("Keep it, and add these"), chosen=True),
        Choice("forget", say("Replace it with these")),
    ),
)


def limit_form(state: State, seat: int, you: int | None) -> tuple[Blank, ...]:
    """Where the old limits may not be shown, they can be kept or chosen afresh, unseen."""
    player = state.players[seat]
    is_shown = you == seat and state.may_show_limits(seat)
    own = player.limits if is_shown else UNSET
    topics = tuple(
        Choice(
            topic,
            TOPICS[topic].title if topic in TOPICS else verbatim(topic.capitalize()),
            topic in own.topics,
        )
        for topic in dict.fromkeys(state.topics + own.topics)
    )
    which_topics = (
        say("Cross out anything that is off limits.")
        if state.options.clothes_on
        else say("Cross out anything that is off limits. Only Keep clothes on stops a Strip.")
    )
    genders = tuple(Choice(gender, words, gender in own.fits) for gender, words in _GENDERS.items())
    ruled_out = (
        Blank("topics", which_topics, "many", topics),
        Blank("fits", say("A few cards are written for one gender. Which fit you?"), "many", genders),
    )
    if is_shown or player.limits_set_on is None:
        levels = tuple(Choice(level, words, level == own.level) for level, words in _LEVELS.items())
        return Blank("level", _HOW_FAR, "one", levels), *ruled_out
    return _LEVEL_OR_SAME, _OLD_LIMITS, *ruled_out
