"""Who said it? Everyone types a few words, and the table guesses the writers."""

from msgspec.structs import replace

from daresay.core.cards import Kind
from daresay.core.message import Message, say
from daresay.core.people import People
from daresay.core.text_input import same_name, typed
from daresay.games.truth_or_dare.options import Options
from daresay.games.truth_or_dare.scoring import Round, score
from daresay.games.truth_or_dare.state import Guessing, Saying, Unmasking, Writing

FEWEST_PHONES = 4
LONGEST_ANSWER = 60
_MOST_SHOWN = 6


def lobby_notes(options: Options, people: People) -> dict[Kind, Message]:
    phones = sum(person.present and person.plays_on == "phone" for person in people)
    if options.table_rounds == "none" or phones >= FEWEST_PHONES:
        return {}
    if not phones and options.table_rounds == "some":  # on one screen, nobody looks for it
        return {}
    return {
        "who_said_it": say("“Who said it?” is left out until {number} phones are in", number=FEWEST_PHONES)
    }


def write(round: Round, writing: Writing, person: int, text: str) -> None:
    """Nothing at all is a pass."""
    words = typed(text, say("An answer"), LONGEST_ANSWER) if text.strip() else ""
    place = writing.ballots.get(person, len(writing.words))
    written = (*writing.words[:place], words, *writing.words[place + 1 :])
    round.enter(Writing({**writing.ballots, person: place}, writing.card, written))


def shuffle(round: Round, writing: Writing) -> None:
    """A few of the answers, in an order that tells nothing. If a child plays, the host reads them first."""
    state = round.state
    typed_by = {person: writing.words[place] for person, place in sorted(writing.ballots.items())}
    hat: list[Saying] = []
    for words in filter(None, typed_by.values()):
        if not any(same_name(words, saying.words) for saying in hat):
            writers = tuple(person for person, own in typed_by.items() if same_name(own, words))
            hat.append(Saying(words, writers, {}))
    sayings = [hat.pop(round.luck.pick("saying", len(hat))) for _ in range(min(len(hat), _MOST_SHOWN))]
    has_a_child = any(state.people[person].child for person in state.at_the_table)
    suspects = tuple(sorted({*state.phones, *typed_by}))
    round.enter(Guessing({}, writing.card, suspects, tuple(sayings), None if has_a_child else 0))


def drop(round: Round, guessing: Guessing, place: int) -> None:
    sayings = (*guessing.sayings[:place], *guessing.sayings[place + 1 :])
    round.enter(replace(guessing, ballots={}, sayings=sayings))


def close_guesses(round: Round, guessing: Guessing, nth: int) -> None:
    """No point is given before the end, since one would tell who wrote it."""
    sayings = list(guessing.sayings)
    sayings[nth] = replace(sayings[nth], guesses=guessing.ballots)
    round.enter(replace(guessing, ballots={}, sayings=tuple(sayings), nth=nth + 1))


def unmask(round: Round, guessing: Guessing) -> None:
    """A writer's own guess is only a disguise, and scores nothing."""
    sayings = []
    for saying in guessing.sayings:
        guesses = sorted(saying.guesses.items())
        right = {
            who: guess for who, guess in guesses if guess in saying.writers and who not in saying.writers
        }
        score(round, right, 1, "right_guesses")
        sayings.append(replace(saying, guesses=right))
    round.enter(Unmasking(guessing.card, tuple(sayings)))
