"""Whole games at random, with the checks that hold for any game."""

from random import Random

import msgspec

from daresay.core.match import Snapshot
from daresay.core.people import HOST
from daresay.core.refusal import Refused

_ENDS_IT = ("Stop", "CallOff")


def random_moves(match, *, seed, tools=0.1):
    """Each move of a game as (before, seat, action, after). `tools` is the chance of an action aside."""
    random = Random(seed)
    for _ in range(20_000):
        if match.outcome:
            return
        legal = [(seat, action) for seat in range(len(match.state.players)) for action in match.actions(seat)]
        forward = [move for move in legal if not move[1].aside]
        assert forward, f"nobody can act in {match.state.phase}"
        aside = [move for move in legal if move[1].aside and type(move[1]).__name__ not in _ENDS_IT]
        seat, action = random.choice(aside if aside and random.random() < tools else forward)
        before, match = match, match.act(seat, _filled(action))
        yield before, seat, action, match
    raise AssertionError("the game did not end")


def _filled(action):
    return action.filled({"text": "Sing the alphabet"}) if "text" in action.blanks else action


def check_every_offer_applies(match, seats):
    for seat in seats:
        for action in match.actions(seat):
            for you in (None, 0 if seat is HOST else seat):
                assert str(match.rules.wording.label(match.state, seat, action, you).text)
                assert str(match.rules.wording.prompt(match.state, None if seat is HOST else seat, you))
            try:
                match.act(seat, _filled(action))
            except Refused as refusal:
                raise AssertionError(f"{action} was offered and refused: {refusal}") from None


def check_it_survives_saving(match):
    saved = msgspec.json.encode(match.now)
    assert msgspec.json.decode(saved, type=Snapshot[match.rules.state_type]) == match.now
