"""What to do now in Truth or Dare. Nobody should need to be told the rules."""

from daresay.core.ballots import Balloting
from daresay.core.message import Message, say, say_count
from daresay.games.truth_or_dare.rules import outcome
from daresay.games.truth_or_dare.state import (
    Choosing,
    Duelling,
    Guessing,
    Over,
    Pausing,
    Performing,
    Picking,
    Polling,
    Showing,
    State,
    Unmasking,
    Writing,
)
from daresay.games.truth_or_dare.view import choice_name, guess_name

_GUESS_THE_TABLE = {
    "most_likely": say("Now guess: who will the table pick?"),
    "would_you_rather": say("Now guess: which side will win?"),
    "never_have_i": say("Now guess: how many have?"),
}


def prompt(state: State, acting: int | None, you: int | None) -> Message:
    match state.phase:
        case Over():
            return _result(state, you)
        case _ if you is not None and state.players[you].sitting_out:
            return say("You are sitting out.")
        case Pausing():
            return say("The game goes on when two are playing.")
        case Choosing() | Performing():
            return _in_a_turn(state, you)
        case Showing(card, totals):
            return _hands(card.kind, counted=bool(totals), all_counted=state.phones == state.playing)
        case Unmasking():
            return say("Here is who said it!")
        case Duelling() if you is not None and acting == you:
            return say("Showdown! Have a go, or pass.")
        case Duelling():
            return say("Showdown between {names}!", names=tuple(map(state.name, state.leaders)))
        case Guessing(nth=None):
            return say("The host is reading the answers first.")
        case Picking(openly=True):
            return say("On the count of three, point at the best! Then tap the name.")
        case Balloting() if acting is not None:
            return _to_one_who_chooses(state, acting)
        case Balloting(ballots) if you is not None and you in ballots and (chosen := _own_choice(state, you)):
            return chosen
    return say_count("{count} is still thinking.", "{count} are still thinking.", len(state.awaited))


def _in_a_turn(state: State, you: int | None) -> Message:
    assert state.mover is not None
    name, is_yours = state.name(state.mover), you == state.mover
    match state.phase:
        case Performing(_, None):
            return say("No card suits just now. Skip to spin again.")
        case Performing("truth"):
            return (
                say("Tell all, or skip for free.") if is_yours else say("{name} tells the truth.", name=name)
            )
        case Performing():
            return (
                say("Go for it, or skip for free.") if is_yours else say("{name} takes the dare.", name=name)
            )
    return say("Your turn! Truth or dare?") if is_yours else say("{name}, truth or dare?", name=name)


def _to_one_who_chooses(state: State, person: int) -> Message:
    match state.phase:
        case Polling(ballots, card) if person in ballots:
            return _GUESS_THE_TABLE[card.kind]
        case Polling():
            return say("Answer in secret. Only the totals are shown.")
        case Writing():
            return say("Type a few words, or pass. Your name comes out at the end.")
        case Guessing():
            return say("Who said it? If you did, bluff.")
        case Picking(showdown=0):
            return say("Which turn was the best? Pick in secret.")
    return say("Who gets the deciding point? Pick in secret.")


def _own_choice(state: State, you: int) -> Message | None:
    match state.phase:
        case Polling(ballots, card, guesses) if you in guesses:
            answer, guess = choice_name(state, card, ballots[you]), guess_name(state, card, guesses[you])
            return say("You said: {answer}. Your guess: {guess}.", answer=answer, guess=guess)
        case Writing(ballots, _, words):
            own = words[ballots[you]]
            return say("You said: {answer}", answer=own) if own else say("You passed.")
        case Guessing(ballots):
            return say("Your guess: {name}", name=state.name(ballots[you]))
        case Picking(ballots, turns):
            return say("Your pick: {name}", name=state.name(turns[ballots[you]].person))
    return None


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
