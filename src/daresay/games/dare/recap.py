"""The story of a game: chips over time, and awards for what really happened."""

from collections.abc import Callable

from msgspec import Struct

from daresay.core.words import count
from daresay.games.dare.state import Chart, State

_CHART_ROWS = 32


class Award(Struct, frozen=True):
    title: str
    seats: list[int]
    reason: str


class Recap(Struct, frozen=True):
    turns: list[int]
    chips: list[tuple[int, ...]]  # a row for each of `turns`; a latecomer is missing from the early ones
    awards: list[Award]


def charted(state: State) -> Chart:
    """The chart once this turn is over. A full one drops every other row, so that saves do not grow."""
    chart = state.chart
    if (state.turns + 1) % chart.every:
        return chart
    rows = (*chart.rows, _chips(state))
    return Chart(chart.every * 2, rows[::2]) if len(rows) > _CHART_ROWS else Chart(chart.every, rows)


def _chips(state: State) -> tuple[int, ...]:
    return tuple(player.chips for player in state.players)


def recap(state: State) -> Recap:
    rows = [*state.chart.rows, _chips(state)]
    turns = [*(row * state.chart.every for row in range(len(rows) - 1)), state.turns]

    def ground_made_up(seat: int) -> int:
        behind = [max(row) - row[seat] for row in rows if seat < len(row)]
        return max(behind) - behind[-1]

    def award(title: str, score: Callable[[int], int], reason: Callable[[int], str], least: int = 1) -> Award:
        scores = {seat: score(seat) for seat, player in enumerate(state.players) if not player.left}
        best = max(scores.values())
        return Award(title, [seat for seat, got in scores.items() if got == best >= least], reason(best))

    records = [player.record for player in state.players]
    awards = [
        award("Boldest", lambda s: records[s].attempts, lambda n: f"attempted {count(n, 'dare')}"),
        award("Quiz brain", lambda s: records[s].right_answers, lambda n: count(n, "right answer")),
        award("Comeback", ground_made_up, lambda n: f"made up {count(n, 'chip')} on the leader", least=2),
        award("Iron will", lambda s: records[s].activities_kept, lambda n: f"kept up {count(n, 'task')}"),
    ]
    return Recap(turns, rows, [award for award in awards if award.seats])
