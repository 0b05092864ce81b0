"""Each event of Dare! as a line of history: for the table, and for the player whom it is about."""

from daresay.core.group_game import LAST_ROUND_CALLED, LastRoundCalled
from daresay.core.history import Event, Line, for_all
from daresay.core.message import Message, say, say_count
from daresay.games.dare import events
from daresay.games.dare.state import State


def narrate(state: State, event: Event) -> Line | None:
    match event:
        case events.Moved():
            return None
        case events.ProposalDropped():
            return for_all(say("A home-made dare was turned down."))
        case events.CardThrownOut():
            return for_all(say("The table threw out a card."))
        case events.NothingSuited():
            return for_all(say("No card suits just now, so nothing is won or lost."))
        case LastRoundCalled():
            return LAST_ROUND_CALLED
        case events.Called(calls, right):
            return for_all(_called([call.name for call in calls if call.said_right == right]))
        case events.Ended(()):
            return for_all(say("The host ended the game."))
        case events.Ended(winners) if winners[1:]:
            return for_all(say("{names} share the win!", names=tuple(map(state.title, winners))))
        case events.PassedOver(person) | events.ReaderChanged(person):
            told, to_them = _about(state.name(person), event, state.options.target)
            return Line(told, person, to_them)
    seat = event.winners[0] if isinstance(event, events.Ended) else getattr(event, "seat", state.mover)
    told, to_them = _about(state.title(seat), event, state.options.target)
    return for_all(told) if state.options.teams else Line(told, state.players[seat].up, to_them)


def _called(names: list[str]) -> Message:
    if not names:
        return say("Nobody saw that coming.")
    if names[3:]:
        return say("{number} people called it.", number=len(names))
    return say_count("{names} called it.", "{names} each called it.", len(names), names=tuple(names))


def _about(name: str | Message, event: Event, target: int) -> tuple[Message, Message]:
    match event:
        case events.Rolled(_, roll):
            return say("{name} rolled a {roll}.", name=name, roll=roll), say(
                "You rolled a {roll}.", roll=roll
            )
        case events.ChipsMoved(_, by) if by > 0:
            return (
                say_count("{name} won {count} chip.", "{name} won {count} chips.", by, name=name),
                say_count("You won {count} chip.", "You won {count} chips.", by),
            )
        case events.ChipsMoved(_, by):
            return (
                say_count("{name} lost {count} chip.", "{name} lost {count} chips.", -by, name=name),
                say_count("You lost {count} chip.", "You lost {count} chips.", -by),
            )
        case events.Answered(_, True, answer):
            return (
                say("{name} got it right. The answer: {answer}", name=name, answer=answer),
                say("You got it right. The answer: {answer}", answer=answer),
            )
        case events.Answered(_, False, answer):
            return (
                say("{name} got it wrong. The answer: {answer}", name=name, answer=answer),
                say("You got it wrong. The answer: {answer}", answer=answer),
            )
        case events.Judged(_, True):
            return say("The table says {name} did it.", name=name), say("The table says you did it.")
        case events.Judged():
            return (
                say("The table says {name} did not manage it.", name=name),
                say("The table says you did not manage it."),
            )
        case events.ActivityJudged(_, True):
            return say("{name} kept up the activity.", name=name), say("You kept up the activity.")
        case events.ActivityJudged():
            return say("{name} let slip the activity.", name=name), say("You let slip the activity.")
        case events.ActivityBegun():
            return say("{name} took on an activity.", name=name), say("You took on an activity.")
        case events.Rested():
            return say("{name} rests on a corner.", name=name), say("You rest on a corner.")
        case events.Declined(_, True):
            return say("{name} threw in a pass card.", name=name), say("You threw in a pass card.")
        case events.Declined():
            return say("{name} turned the dare down.", name=name), say("You turned the dare down.")
        case events.TargetReached():
            return (
                say_count(
                    "{name} has {count} chip and may head for the centre!",
                    "{name} has {count} chips and may head for the centre!",
                    target,
                    name=name,
                ),
                say_count(
                    "You have {count} chip and may head for the centre!",
                    "You have {count} chips and may head for the centre!",
                    target,
                ),
            )
        case events.CentreReached(_, True):
            return (
                say_count(
                    "{name} reached the centre with fewer than {count} chip.",
                    "{name} reached the centre with fewer than {count} chips.",
                    target,
                    name=name,
                ),
                say_count(
                    "You reached the centre with fewer than {count} chip.",
                    "You reached the centre with fewer than {count} chips.",
                    target,
                ),
            )
        case events.CentreReached():
            return say("{name} reached the Game Winner!", name=name), say("You reached the Game Winner!")
        case events.ReaderChanged():
            return say("{name} took over reading.", name=name), say("You took over reading.")
        case events.PassedOver():
            return say("The host passed over {name}.", name=name), say("The host passed over you.")
        case events.Ended():
            return say("{name} won the game!", name=name), say("You won the game!")
    raise AssertionError(event)
