"""The story of a game: chips over time, and awards for what really happened."""

from msgspec import Struct

from daresay.core.awards import Award, award
from daresay.core.message import say, say_count
from daresay.games.dare.state import Chart, Over, State

_CHART_ROWS = 32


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


def awards(state: State) -> list[Award]:
    return recap(state, state.phase).awards if isinstance(state.phase, Over) else []


def recap(state: State, end: Over) -> Recap:
    rows = [*state.chart.rows, _chips(state)]
    turns = [*(row * state.chart.every for row in range(len(rows) - 1)), state.turns]

    def ground_made_up(seat: int) -> int:
        behind = [max(row) - row[seat] for row in rows if seat < len(row)]
        return max(behind) - behind[-1]

    def deeds(deed: str) -> dict[int, int]:
        return {
            n: getattr(each, deed)
            for n, each in enumerate(state.deeds)
            if n in end.places or state.people[n].present
        }

    # A team's comeback is nobody's own.
    alone = [] if state.options.teams else state.seated
    won = [
        *award(
            say("Boldest"),
            state.people,
            deeds("attempts"),
            lambda n: say_count("attempted {count} dare", "attempted {count} dares", n),
        ),
        *award(
            say("Quiz brain"),
            state.people,
            deeds("right_answers"),
            lambda n: say_count("{count} right answer", "{count} right answers", n),
        ),
        *award(
            say("Crystal ball"),
            state.people,
            deeds("right_calls"),
            lambda n: say_count("{count} right call", "{count} right calls", n),
        ),
        *award(
            say("Comeback"),
            state.people,
            {state.players[seat].up: ground_made_up(seat) for seat in alone},
            lambda n: say_count(
                "made up {count} chip on the leader", "made up {count} chips on the leader", n
            ),
            least=2,
        ),
        *award(
            say("Iron will"),
            state.people,
            deeds("activities_kept"),
            lambda n: say_count("kept up {count} task", "kept up {count} tasks", n),
        ),
    ]
    return Recap(turns, rows, won)
