from random import Random

import pytest

from daresay.core.group_game import CallOff
from daresay.core.match import new_match
from daresay.core.people import HOST
from daresay.games.dare import DARE
from daresay.games.dare.board import CENTRE
from tests.support.cards import dare_cards
from tests.support.playing import check_every_offer_applies, check_it_survives_saving, random_moves
from tests.support.tables import arriving, leaving

CARDS = dare_cards(each=200)


@pytest.mark.parametrize("players", range(2, 13))
@pytest.mark.parametrize("seed", range(2))
def test_someone_can_always_act_every_offer_applies_and_the_state_survives_saving(players, seed):
    start = new_match(
        DARE, [f"P{n}" for n in range(players)], CARDS, seed=seed * 100 + players, home_made=bool(seed)
    )
    for before, _, _, match in random_moves(start, seed=seed):
        check_every_offer_applies(before, [HOST, *range(players)])
        check_it_survives_saving(match)
        for was, now in zip(before.state.players, match.state.players, strict=True):
            assert now.chips >= 0
            assert 0 <= now.passes <= was.passes
            assert now.chips == was.chips or was is before.state.player
    winner = match.state.players[match.outcome.winner]
    assert winner.square == CENTRE
    assert winner.chips >= 12


@pytest.mark.parametrize("seed", range(20))
def test_a_game_ends_whoever_comes_goes_or_is_passed_over(seed):
    random = Random(seed)
    match = new_match(DARE, ["A", "B", "C"], CARDS, seed=seed, home_made=True, target=4)
    for step in range(5000):
        if match.outcome:
            break
        present = match.state.seated
        assert match.state.mover != match.state.reader
        assert {match.state.mover, match.state.reader} <= set(present)
        luck = random.random()
        if luck < 0.02 and len(present) < 12:
            match = arriving(match, f"Late {step}", len(match.state.players))
        elif luck < 0.04 and len(present) > 2:
            match = leaving(match, random.choice(present))
        elif luck < 0.08 and (passes := [action for action in match.actions(HOST) if action != CallOff()]):
            match = match.act(HOST, random.choice(passes))
        else:
            *_, match = next(random_moves(match, seed=random.random()))
    assert DARE.view(match.state).recap
