"""What to do now in Truth or Dare. Nobody should need to be told the rules."""

from daresay.core.message import Message, say, say_count
from daresay.games.truth_or_dare.rules import outcome
from daresay.games.truth_or_dare.state import Choosing, Over, Pausing, Performing, Polling, Showing, State
from daresay.games.truth_or_dare.view import choice_name


def prompt(state: State, acting: int | None, you: int | None) -> Message:
    mover = "" if state.mover is None else state.name(state.mover)
    match state.phase:
        case Over():
            return _result(state, you)
        case _ if you is not None and state.players[you].sitting_out:
            return say("You are sitting out.")
        case Pausing():
            return say("The game goes on when two are playing.")
        case Choosing() if you == state.mover:
            return say("Your turn! Truth or dare?")
        case Choosing():
            return say("{name}, truth or dare?", name=mover)
        case Performing(_, None):
            return say("No card suits just now. Skip to spin again.")
        case Performing(kind) if you == state.mover:
            return (
                say("Tell all, or skip for free.") if kind == "truth" else say("Go for it, or skip for free.")
            )
        case Performing("truth"):
            return say("{name} tells the truth.", name=mover)
        case Performing():
            return say("{name} takes the dare.", name=mover)
        case Polling() if acting is not None:
            return say("Answer in secret. Only the totals are shown.")
        case Polling(card, ballots, mixed_up) if you is not None and you in ballots and you not in mixed_up:
            return say("You said: {answer}", answer=choice_name(state, card, ballots[you]))
        case Polling() as poll:
            thinking = len(poll.awaited(state.voters))
            return say_count("{count} is still thinking.", "{count} are still thinking.", thinking)
        case Showing(card, totals):
            return _hands(card.kind, counted=bool(totals), all_counted=state.voters == state.playing)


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
    winners = tuple(map(state.at, result.winners)) if result else ()
    if not winners:
        return say("Thanks for playing!")
    if you in winners:
        return say("You share the win!") if winners[1:] else say("You win!")
    if winners[3:]:
        return say("{number} players share the win!", number=len(winners))
    names = tuple(map(state.name, winners))
    return say_count("{names} wins!", "{names} share the win!", len(names), names=names)
