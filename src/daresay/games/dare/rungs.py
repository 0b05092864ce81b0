"""How hard each person's questions are. Nobody is ever shown their rung."""

from msgspec.structs import replace

from daresay.core.cards import RUNGS, Kind
from daresay.core.group_game import selection
from daresay.core.packs import Selection
from daresay.games.dare.state import State

_FIRST = {"kids": 1, "family": 3, "party": 4}
_HIGHEST_FOR_KIDS = 3
_LOWEST_FOR_OTHERS = 2


def rung_of(state: State, person: int) -> int:
    return _within_reach(state, person, _first(state, person) + state.deeds[person].climbed)


def everyones(state: State) -> dict[int, int]:
    return {person: rung_of(state, person) for person, deeds in enumerate(state.deeds) if deeds.climbed}


def climbed_after(state: State, right: bool) -> int:
    """How far the performer has climbed, after this answer."""
    person = state.performer
    return _within_reach(state, person, rung_of(state, person) + (1 if right else -1)) - _first(state, person)


def cards_for(state: State, person: int, kind: Kind) -> tuple[Selection, int | None]:
    """Which cards someone is dealt from, and on which rung if they are questions."""
    cards = selection(state.options)
    if state.options.same_questions or kind not in ("question", "winner_question"):
        return cards, None
    rung = min(rung_of(state, person) + (kind == "winner_question"), RUNGS[-1])
    if state.options.level == "kids" and rung > _HIGHEST_FOR_KIDS:
        cards = replace(cards, levels=("kids", "family"))
    return cards, rung


def _first(state: State, person: int) -> int:
    who = state.people[person]
    return who.rung or (RUNGS[0] if who.child else _FIRST[state.options.level])


def _within_reach(state: State, person: int, rung: int) -> int:
    is_easy_going = state.people[person].child or state.options.level == "kids"
    return max(RUNGS[0] if is_easy_going else _LOWEST_FOR_OTHERS, min(rung, RUNGS[-1]))
