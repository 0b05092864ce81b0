"""Each event of Truth or Dare as a line of history: for the table, and for the player whom it is about."""

from daresay.core.group_game import LAST_ROUND_CALLED, LastRoundCalled
from daresay.core.history import Event, Line, for_all
from daresay.core.message import Message, say, say_count
from daresay.games.truth_or_dare import events
from daresay.games.truth_or_dare.state import State


def narrate(state: State, event: Event) -> Line | None:
    match event:
        case events.TableAsked():
            return for_all(say("A round for the whole table!"))
        case events.CardThrownOut():
            return for_all(say("The table threw out a card."))
        case LastRoundCalled():
            return LAST_ROUND_CALLED
        case events.Guessed(seats):
            return for_all(_guessed(_names(state, seats)))
        case events.Picked(seats, _, True):
            return for_all(say("The deciding point goes to {names}.", names=_names(state, seats)))
        case events.Picked(seats):
            return for_all(say("Best of the lap: {names}.", names=_names(state, seats)))
        case events.PickTied():
            return for_all(say("The pick is tied. Once more!"))
        case events.ShowdownBegun():
            return for_all(say("It is a tie. Showdown!"))
        case events.AnswerDropped():
            return for_all(say("The host dropped an answer."))
        case events.NothingSaid():
            return for_all(say("There were no answers to guess, so on we go."))
        case events.Ended():
            return for_all(say("The game is over."))
        case events.Spun(seat) | events.Scored(seat) | events.Skipped(seat) | events.Sat(seat):
            told, to_them = _about(state.name(state.at(seat)), event)
            return Line(told, state.at(seat), to_them)
    raise AssertionError(event)


def _names(state: State, seats: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(state.name(state.at(seat)) for seat in seats)


def _guessed(names: tuple[str, ...]) -> Message:
    if not names:
        return say("Nobody saw that coming.")
    if names[3:]:
        return say("{number} people guessed right.", number=len(names))
    return say_count("{names} guessed right.", "{names} each guessed right.", len(names), names=names)


def _about(name: str, event: Event) -> tuple[Message, Message]:
    match event:
        case events.Spun():
            return say("The spinner picked {name}.", name=name), say("The spinner picked you.")
        case events.Scored(_, points):
            return (
                say_count("{name} scored {count} point.", "{name} scored {count} points.", points, name=name),
                say_count("You scored {count} point.", "You scored {count} points.", points),
            )
        case events.Skipped():
            return say("{name} skipped.", name=name), say("You skipped.")
        case events.Sat(_, True):
            return say("{name} is sitting out.", name=name), say("You are sitting out.")
    return say("{name} is in.", name=name), say("You are in.")
