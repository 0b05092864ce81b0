"""Playing many games, and summing them up."""

import math
import statistics
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from daresay.core.chance import Dealer
from daresay.core.match import Match, begin
from daresay.core.message import say
from daresay.core.packs import Packs
from daresay.core.people import seated
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.core.stand_ins import StandIns

_MOST_MOVES = 200_000


class Game(Struct):
    length: int
    minutes: float
    happened: set[str]
    winners: tuple[int, ...]
    answers: list[tuple[int, bool]]


class Fortune(Struct):
    """One player's share of the questions missed and of the games won."""

    knows: int
    missed: float
    won: float


class Spread(Struct):
    mean: float
    median: float
    p90: float


class Report(Struct, omit_defaults=True):
    games: int
    length: Spread
    minutes: Spread
    shares: dict[str, float]
    players: list[Fortune] = []


def games(
    rules: AnyRules, packs: Packs, options: Struct, players: int, seed: int, knows: Sequence[int] = ()
) -> Iterator[Game]:
    """One whole game after another, for as long as they are asked for. One who `knows` rung 1 is a child."""
    return filter(None, moves(rules, packs, options, players, seed, knows))


def moves(
    rules: AnyRules, packs: Packs, options: Struct, players: int, seed: int, knows: Sequence[int] = ()
) -> Iterator[Game | None]:
    """The same games a move at a time, for a caller with other things to do: None, until one is over."""
    teams = rules.teams(options)
    rules.check_people(players, options)
    rules.check_seats(min(players, teams) if teams else players)
    everyone = seated((str(number + 1) for number in range(players)), teams)
    rungs = knows or [0] * players
    people = tuple(replace(person, child=rung == 1) for person, rung in zip(everyone, rungs, strict=True))
    random = Random(seed)
    while True:
        match = begin(rules, people, options, Dealer(packs, str(random.random())))
        yield from _play(match, rules.stand_ins(random, knows))


def _play(match: Match[Any], players: StandIns) -> Iterator[Game | None]:
    for _ in range(_MOST_MOVES):
        if outcome := match.outcome:
            happened = {*players.happened, outcome.reason}
            yield Game(
                players.length(match.state), players.seconds / 60, happened, outcome.winners, players.answers
            )
            return
        match = match.act_together(*players.move(match.state))
        yield None
    raise Refused(
        "endless", say("A game with this set-up had not ended after {moves} moves.", moves=_MOST_MOVES)
    )


def report(played: Sequence[Game], stand_ins: type[StandIns], knows: Sequence[int] = ()) -> Report:
    return Report(
        games=len(played),
        length=_spread([game.length for game in played]),
        minutes=_spread([game.minutes for game in played]),
        shares={
            share: sum(share in game.happened for game in played) / len(played) for share in stand_ins.shares
        },
        players=[_fortune(played, seat, rung) for seat, rung in enumerate(knows)],
    )


def _fortune(played: Sequence[Game], seat: int, knows: int) -> Fortune:
    verdicts = [right for game in played for whose, right in game.answers if whose == seat]
    won = sum(seat in game.winners for game in played) / len(played)
    return Fortune(knows, round(verdicts.count(False) / max(1, len(verdicts)), 3), round(won, 3))


def _spread(values: Sequence[float]) -> Spread:
    p90 = sorted(values)[math.ceil(0.9 * len(values)) - 1]
    return Spread(*(round(value, 2) for value in (statistics.fmean(values), statistics.median(values), p90)))
