"""Games of Truth or Dare, by the rules alone."""

from daresay.core.chance import Dealer
from daresay.core.match import begin
from daresay.core.packs import Packs
from daresay.games.truth_or_dare import TRUTH_OR_DARE
from daresay.games.truth_or_dare.actions import Choose, Skip
from tests.support.cards import card, dare_cards, table_cards
from tests.support.tables import person

CARDS = dare_cards(60) + table_cards(60)
EVERY_KIND = CARDS + [card("who_said_it", f"<prompt-{n}>") for n in range(20)]
TRUTH, DARE = Choose("truth"), Choose("dare")


def game(people=4, cards=CARDS, seed="", guests=(), **options):
    people = [person(f"P{seat}", seat) for seat in range(people)] if isinstance(people, int) else people
    dealer = Dealer(Packs(TRUTH_OR_DARE.cards, cards), str(seed)).with_guests(guests)
    return begin(TRUTH_OR_DARE, tuple(people), TRUTH_OR_DARE.options(options), dealer)


def view(match):
    return TRUTH_OR_DARE.view(match.state)


def moves(match, seat):
    return [action for action in match.actions(seat) if not action.aside]


def play(match, *actions):
    """Each from the first seat that may take it."""
    for action in actions:
        match = match.act(
            next(s for s in range(len(match.state.players)) if action in match.actions(s)), action
        )
    return match


def at_the_table(match):
    return play(match, *[TRUTH, Skip()] * 3)


def scores(match):
    return [player.score for player in match.state.players]
