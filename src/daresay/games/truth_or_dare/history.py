"""Each event of Truth or Dare as a line of history: for the table, and for the player whom it is about."""

from daresay.core.history import Event, Line, for_all
from daresay.core.message import say, say_count
from daresay.games.truth_or_dare import events
from daresay.games.truth_or_dare.state import State


def narrate(state: State, event: Event) -> Line | None:
    match event:
        case events.Spun(seat):
            told = say("The spinner picked {name}.", name=state.name(seat))
            return Line(told, seat, say("The spinner picked you."))
        case events.Scored(seat, points):
            told = say_count(
                "{name} scored {count} point.", "{name} scored {count} points.", points, name=state.name(seat)
            )
            return Line(
                told, seat, say_count("You scored {count} point.", "You scored {count} points.", points)
            )
        case events.Skipped(seat):
            return Line(say("{name} skipped.", name=state.name(seat)), seat, say("You skipped."))
        case events.StatusChanged(seat, "playing"):
            return Line(say("{name} is in.", name=state.name(seat)), seat, say("You are in."))
        case events.StatusChanged(seat, "sitting_out"):
            return Line(
                say("{name} is sitting out.", name=state.name(seat)), seat, say("You are sitting out.")
            )
        case events.StatusChanged(seat):
            return Line(say("{name} left the game.", name=state.name(seat)), seat, say("You left the game."))
        case events.TableAsked():
            return for_all(say("A round for the whole table!"))
        case events.CardReplaced():
            return for_all(say("Another card was drawn."))
        case events.LastRoundCalled():
            return for_all(say("The host called the last round."))
        case events.Ended():
            return for_all(say("The game is over."))
    raise AssertionError(event)
