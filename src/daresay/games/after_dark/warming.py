"""How bold the cards are so far. It follows what both players can see, so it tells neither a limit."""

from daresay.core.cards import Level
from daresay.games.after_dark.options import CARDS
from daresay.games.after_dark.state import State

SWEET_ROUNDS = 6
_WARMTH_FOR_STEAMY = 14


def level_so_far(state: State) -> Level:
    if not state.options.warm_up:
        return CARDS.levels[-1]
    if state.rounds <= SWEET_ROUNDS:
        return "sweet"
    warmth = state.rounds - SWEET_ROUNDS + sum(len(p.came_in) - len(p.wearing) for p in state.players)
    return "steamy" if warmth >= _WARMTH_FOR_STEAMY else "flirty"
