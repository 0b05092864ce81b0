"""What a table does besides playing: people come, go and are passed over, and cards are thrown out."""

from collections.abc import Sequence

from msgspec.structs import replace

from daresay.core.cards import Card
from daresay.core.chance import Luck
from daresay.core.history import Event
from daresay.core.message import say
from daresay.core.people import by_seat
from daresay.core.refusal import Refused
from daresay.core.transition import Transition
from daresay.games.dare import board, events, verdicts
from daresay.games.dare.options import SEATS
from daresay.games.dare.state import Asking, Checking, Deeds, Judging, Over, Player, Plotting, Rolling, State
from daresay.games.dare.turn import Turn, deal, draw, drop_activity, end_turn, walk

_NOTHING_YET = Deeds(0, 0, 0, 0, 0)


def with_everyone(state: State) -> State:
    """With a player for each seat, under its present name, and deeds for each person."""
    players, options = list(state.players), state.options
    for seat, members in enumerate(by_seat(state.people)):
        first = next(iter(members), 0)
        if seat == len(players):
            players.append(Player("", options.chips, options.passes, board.START, None, first, 0))
        if members:
            players[seat] = replace(players[seat], name=state.name(first))
    deeds = state.deeds + (_NOTHING_YET,) * (len(state.people) - len(state.deeds))
    return replace(state, players=tuple(players), deeds=deeds)


def adjust(state: State, luck: Luck) -> tuple[State, Sequence[Event]]:
    turn = Transition(with_everyone(state), luck)
    if type(state.phase) is not Over:
        if len(state.seated) < SEATS[0]:
            why = say(
                "Dare! needs {least} players. Let someone else join first, or end the game.", least=SEATS[0]
            )
            raise Refused("too_few", why)
        _go_on_without_leavers(turn)
        _await_only_those_here(turn)  # first, so that a finished vote counts even if its card names a leaver
        _replace_cards(turn)
        _find_a_reader(turn)
    return turn.state, turn.events


def _go_on_without_leavers(turn: Turn) -> None:
    state = turn.state
    for seat, player in enumerate(state.players):
        if player.up not in state.people_of(seat):
            drop_activity(turn, seat)
    if state.mover not in state.seated:
        pass_over(turn, state.performer)
    elif turn.state.performer != state.performer and (card := card_in_play(state)):
        draw(turn, card.kind)  # for the team-mate who takes the turn


def _replace_cards(turn: Turn) -> None:
    """Those that are thrown out or no longer suit. Nothing is noted, or it would tell of a limit."""
    thrown = turn.luck.draws.thrown
    for seat, player in enumerate(turn.state.players):
        if player.activity and player.activity.id in thrown:
            turn.change(seat, activity=deal(turn, "activity", seat))
        if player.activity and not _suits(turn.state, seat, turn.state.players[seat].activity):
            drop_activity(turn, seat)
    card = card_in_play(turn.state)
    if card and (card.id in thrown or not _suits(turn.state, turn.state.mover, card)):
        draw(turn, card.kind)


def _suits(state: State, seat: int, card: Card | None) -> bool:
    return card is not None and state.company(seat).suits(card, state.players[seat].other)


def _find_a_reader(turn: Turn) -> None:
    state = turn.state
    if type(state.phase) is Asking and state.reader not in state.readers:
        hand_reading_to(turn, state.readers[0])
    elif type(state.phase) in (Checking, Rolling) or state.reader not in state.readers:
        turn.set(reader=state.readers[0])


def _await_only_those_here(turn: Turn) -> None:
    match turn.state.phase:
        case Judging() as vote:
            verdicts.await_ballots(turn, vote)
        case Plotting() as plot:
            verdicts.seek_agreement(turn, plot)


def card_in_play(state: State) -> Card | None:
    return getattr(state.phase, "card", None)


def pass_over(turn: Turn, absent: int) -> None:
    state = turn.state
    match state.phase:
        case _ if absent == state.performer:
            if state.player.square == board.CENTRE:
                walk(turn, (board.START,))
            end_turn(turn)
        case Plotting() as plot:
            verdicts.seek_agreement(turn, replace(plot, passed_over=(*plot.passed_over, absent)))
        case Asking():
            hand_reading_to(turn, state.reader_after(absent))
        case Checking():
            drop_activity(turn, state.mover)


def hand_reading_to(turn: Turn, person: int) -> None:
    turn.set(reader=person)
    turn.note(events.ReaderChanged(person))


def throw_out(turn: Turn, card: Card) -> None:
    """For anyone who holds it."""
    turn.luck.throw_out(card)
    turn.note(events.CardThrownOut())
    _replace_cards(turn)


def rewind(earlier: State, later: State, luck: Luck) -> State:
    """A card that has been seen waits for the seat that drew it, and a last round stays called."""
    card = card_in_play(later)
    if card and card != card_in_play(earlier):
        luck.put_back(card, later.mover)
    return replace(earlier, last_round=later.last_round)
