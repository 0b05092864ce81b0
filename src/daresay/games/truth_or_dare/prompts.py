"""What to do now in Truth or Dare. Nobody should need to be told the rules."""

from daresay.core.message import Message, say, say_count
from daresay.games.truth_or_dare.rules import outcome
from daresay.games.truth_or_dare.state import Choosing, Over, Pausing, Performing, Polling, Showing, State


def prompt(state: State, acting: int | None, you: int | None) -> Message:
    match state.phase:
        case Over():
            return _result(state, you)
        case _ if you is not None and state.players[you].status == "sitting_out":
            return say("You are sitting out.")
        case Pausing():
            return say("The game goes on when two are playing.")
        case Choosing() if you == state.mover:
            return say("Your turn! Truth or dare?")
        case Choosing():
            return say("{name}, truth or dare?", name=state.name(state.mover))
        case Performing(_, None):
            return say("No card suits just now. Skip to spin again.")
        case Performing(kind) if you == state.mover:
            return (
                say("Tell all, or skip for free.") if kind == "truth" else say("Go for it, or skip for free.")
            )
        case Performing("truth"):
            return say("{name} tells the truth.", name=state.name(state.mover))
        case Performing():
            return say("{name} takes the dare.", name=state.name(state.mover))
        case Polling() if acting is not None:
            return say("Answer in secret. Only the totals are shown.")
        case Polling(_, _, waiting):
            return say_count("{count} is still thinking.", "{count} are still thinking.", len(waiting))
        case Showing(card, totals):
            return _hands(
                card.kind,
                counted=bool(totals),
                all_counted=all(p.own_phone for p in state.others(None).values()),
            )


def _hands(kind: str, *, counted: bool, all_counted: bool) -> Message:
    if counted and all_counted:
        return say("The totals are in.")
    if counted:
        return say("The totals are in. No phone? Show your answer on the count of three.")
    if kind == "most_likely":
        return say("On the count of three, everyone point!")
    if kind == "never_have_i":
        return say("On the count of three, hands up if you have!")
    return say("On the count of three, hands up for the first!")


def _result(state: State, you: int | None) -> Message:
    result = outcome(state)
    winners = result.winners if result else ()
    if not winners:
        return say("Thanks for playing!")
    if you in winners:
        return say("You share the win!") if winners[1:] else say("You win!")
    if winners[3:]:
        return say("{number} players share the win!", number=len(winners))
    names = tuple(map(state.name, winners))
    return say_count("{names} wins!", "{names} share the win!", len(names), names=names)
