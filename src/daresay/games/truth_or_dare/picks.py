"""Picking the best of some turns: those of a lap, or the tries of a showdown."""

from collections.abc import Sequence

from msgspec.structs import replace

from daresay.core.ballots import FEWEST_BALLOTS
from daresay.core.cards import Card
from daresay.core.dealing import Wanted
from daresay.games.truth_or_dare import events
from daresay.games.truth_or_dare.options import selection
from daresay.games.truth_or_dare.scoring import Round, most_chosen, score
from daresay.games.truth_or_dare.state import Duelling, Picking, State, Turn

_BEST_OF_THE_LAP = 2  # points
_FEWEST_TURNS = 3
_MOST_TURNS = 8
_RIVALS = range(2, 5)
_PICKS_IN_A_SHOWDOWN = 2


def begin_best_of_the_lap(round: Round, *, lap_is_over: bool) -> bool:
    """Says whether it was time for one."""
    state = round.state
    is_a_small_table = len(state.playing) <= _MOST_TURNS
    if len(state.turns) < _MOST_TURNS and not (lap_is_over and (is_a_small_table or state.is_last_lap)):
        return False
    round.set(turns=())
    done = [turn for turn in state.turns if turn and state.people[turn.person].present]
    if len(done) >= _FEWEST_TURNS:
        _begin(round, done, showdown=0)
    return len(done) >= _FEWEST_TURNS


def begin_showdown(round: Round) -> bool:
    """Says whether there can be one."""
    state = round.state
    if len(state.leaders) not in _RIVALS or set(state.playing) <= set(state.leaders):
        return False
    wanted = Wanted(suits=lambda card: suits_the_rivals(state, card))
    card = round.luck.draw("dare", selection(state.options), wanted)
    if card:
        round.enter(Duelling(card, {}))
    return card is not None


def suits_the_rivals(state: State, card: Card) -> bool:
    if card.secret or card.names_another:  # they all do it at once
        return False
    return all(state.company(rival).suits(card) for rival in state.leaders)


def judge_showdown(round: Round, duel: Duelling) -> bool:
    """Says whether there is anything to pick. One who tried alone has the point."""
    tries = [Turn(rival, duel.card, rival) for rival in round.state.leaders if duel.tried.get(rival)]
    if len(tries) > 1:
        _begin(round, tries, showdown=1)
    elif tries:
        _award(round, tries, showdown=True)
    return len(tries) > 1


def count(round: Round, pick: Picking) -> bool:
    """Says whether there is to be another pick."""
    state = round.state
    valid = state.choices(pick, None)
    totals = {place: count for place, count in pick.totals(state.people).items() if place in valid}
    if totals:
        return settle(round, pick, most_chosen(totals))
    if pick.ballots:  # too few to count in secret
        round.enter(replace(pick, ballots={}, openly=True))
    return bool(pick.ballots)


def settle(round: Round, pick: Picking, best: Sequence[int]) -> bool:
    """Says whether there is to be another pick: a showdown's tied one is made once more."""
    turns = [pick.turns[place] for place in best]
    if not pick.showdown or len(turns) == 1:
        _award(round, turns, showdown=bool(pick.showdown))
    elif pick.showdown < _PICKS_IN_A_SHOWDOWN:
        round.note(events.PickTied())
        _begin(round, turns, pick.showdown + 1)
        return True
    return False


def _begin(round: Round, turns: Sequence[Turn], showdown: int) -> None:
    pick = Picking({}, tuple(turns), openly=False, showdown=showdown)
    round.enter(pick)
    if len(round.state.taking_part) < FEWEST_BALLOTS:
        round.enter(replace(pick, openly=True))


def _award(round: Round, turns: Sequence[Turn], *, showdown: bool) -> None:
    people, points = sorted({turn.person for turn in turns}), 1 if showdown else _BEST_OF_THE_LAP
    score(round, people, points)
    round.note(events.Picked(tuple(map(round.state.seat, people)), points, showdown))
