"""Playing many games, and summing them up."""

import math
import statistics
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from msgspec import Struct

from daresay.core.chance import Dealer
from daresay.core.match import Match, begin
from daresay.core.message import say
from daresay.core.packs import Packs
from daresay.core.people import a_seat_each
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.core.stand_ins import StandIns

_MOST_MOVES = 200_000


class Game(Struct):
    length: int
    minutes: float
    happened: set[str]


class Spread(Struct):
    mean: float
    median: float
    p90: float


class Report(Struct):
    games: int
    length: Spread
    minutes: Spread
    shares: dict[str, float]


def games(rules: AnyRules, packs: Packs, options: Struct, players: int, seed: int) -> Iterator[Game]:
    """One whole game after another, for as long as they are asked for."""
    rules.check_seats(players)
    people = a_seat_each(str(number + 1) for number in range(players))
    random = Random(seed)
    while True:
        yield _play(
            begin(rules, people, options, Dealer(packs, str(random.random()))), rules.stand_ins(random)
        )


def _play(match: Match[Any], players: StandIns) -> Game:
    for _ in range(_MOST_MOVES):
        if outcome := match.outcome:
            return Game(
                players.length(match.state), players.seconds / 60, {*players.happened, outcome.reason}
            )
        match = match.act_together(*players.move(match.state))
    raise Refused(
        "endless", say("A game with this set-up had not ended after {moves} moves.", moves=_MOST_MOVES)
    )


def report(played: Sequence[Game], stand_ins: type[StandIns]) -> Report:
    return Report(
        games=len(played),
        length=_spread([game.length for game in played]),
        minutes=_spread([game.minutes for game in played]),
        shares={
            share: sum(share in game.happened for game in played) / len(played) for share in stand_ins.shares
        },
    )


def _spread(values: Sequence[float]) -> Spread:
    p90 = sorted(values)[math.ceil(0.9 * len(values)) - 1]
    return Spread(*(round(value, 2) for value in (statistics.fmean(values), statistics.median(values), p90)))
