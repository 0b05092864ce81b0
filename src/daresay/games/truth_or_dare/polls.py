"""Most likely to, Would you rather and Never have I ever: everyone answers, and guesses how the table did."""

from daresay.core.ballots import FEWEST_BALLOTS
from daresay.core.cards import Card
from daresay.games.truth_or_dare import events
from daresay.games.truth_or_dare.scoring import Round, most_chosen, score
from daresay.games.truth_or_dare.state import Polling, Showing, State

I_HAVE = 0


def begin(round: Round, card: Card) -> None:
    is_secret = len(round.state.phones) >= FEWEST_BALLOTS
    round.enter(Polling({}, card, {}, ()) if is_secret else Showing(card, {}, ()))


def answers(state: State, card: Card) -> list[int]:
    return sorted(map(state.seat, state.playing)) if card.kind == "most_likely" else [0, 1]


def guesses(state: State, card: Card) -> list[int]:
    """Who, which side, or how many."""
    return list(range(len(state.phones) + 1)) if card.kind == "never_have_i" else answers(state, card)


def show_totals(round: Round, poll: Polling) -> None:
    """Points are public, so they follow from the guesses and the published totals alone."""
    totals = poll.totals(round.state.people)
    fitting = [totals.get(I_HAVE, 0)] if totals and poll.card.kind == "never_have_i" else most_chosen(totals)
    right = tuple(sorted(person for person, guess in poll.guesses.items() if guess in fitting))
    score(round, right, 1, "right_guesses")
    round.enter(Showing(poll.card, totals, right))
    if totals:
        round.note(events.Guessed(tuple(map(round.state.seat, right))))
