"""The small steps that the rules are written in."""

from typing import TypeAlias

from msgspec.structs import replace

from daresay.core.cards import Card, Kind
from daresay.core.group_game import places
from daresay.core.transition import Transition
from daresay.games.dare import board, events, recap, rungs
from daresay.games.dare.state import Asking, Checking, Daring, Over, Returning, Rolling, State, TakingOn

Turn: TypeAlias = Transition[State]

LONGEST_HOME_MADE = 240

PRIZE: dict[Kind, int] = {"question": 1, "dare": 1, "double_dare": 2}
FORFEIT: dict[Kind, int] = {"dare": 1, "double_dare": 2, "activity": 1, "winner_dare": 5}


def deal(turn: Turn, kind: Kind, seat: int) -> Card | None:
    """A card that suits a seat, if any does."""
    state = turn.state
    card = state.company(seat).draw(turn.luck, kind, *rungs.cards_for(state, state.players[seat].up, kind))
    return card and hand(turn, seat, card)


def hand(turn: Turn, seat: int, card: Card) -> Card:
    """Put a card in a seat's hands, and draw lots for its `{other}`."""
    if card.names_another:
        turn.change(seat, other=turn.state.company(seat).pick_other(turn.luck, card))
    return card


def draw(turn: Turn, kind: Kind) -> None:
    """Show the mover's next card. With none that suits, the square passes with no gain or loss."""
    card = deal(turn, kind, turn.state.mover)
    if card is None:
        turn.note(events.NothingSuited())
        if turn.state.player.square == board.CENTRE:
            turn.enter(Returning(failed=False))
        else:
            end_turn(turn)
    elif kind in ("question", "winner_question"):
        turn.enter(Asking(card, shown=False, calls={}))
    else:
        turn.enter(TakingOn(card) if kind == "activity" else Daring(card))


def change_deeds(turn: Turn, person: int, **changes: int) -> None:
    deeds = list(turn.state.deeds)
    deeds[person] = replace(deeds[person], **changes)
    turn.set(deeds=tuple(deeds))


def credit(turn: Turn, person: int, deed: str) -> None:
    """Count one more of a deed."""
    change_deeds(turn, person, **{deed: getattr(turn.state.deeds[person], deed) + 1})


def give(turn: Turn, chips: int) -> None:
    """Give the mover chips, or take them: a player pays what they have."""
    mover, had = turn.state.mover, turn.state.player.chips
    has = max(0, had + chips)
    if has != had:
        turn.change(mover, chips=has)
        turn.note(events.ChipsMoved(mover, has - had))
    if had < turn.state.options.target <= has:
        turn.note(events.TargetReached(mover))


def walk(turn: Turn, path: tuple[int, ...]) -> None:
    turn.change(turn.state.mover, square=path[-1])
    turn.note(events.Moved(turn.state.mover, path))


def put_up(turn: Turn, seat: int, person: int) -> None:
    turn.change(seat, up=person)
    if seat == turn.state.mover:
        turn.set(reader=turn.state.readers[0])


def put_up_the_next(turn: Turn, seat: int) -> None:
    """A team's members take turns."""
    up, members = turn.state.players[seat].up, turn.state.people_of(seat)
    if members and members != [up]:
        put_up(turn, seat, next((person for person in members if person > up), members[0]))


def drop_activity(turn: Turn, seat: int) -> None:
    turn.change(seat, activity=None)
    put_up_the_next(turn, seat)
    if seat == turn.state.mover and type(turn.state.phase) is Checking:
        turn.enter(Rolling())


def end_turn(turn: Turn) -> None:
    if not turn.state.player.activity:  # or else once that has been checked
        put_up_the_next(turn, turn.state.mover)
    state = turn.state
    mover, seats = state.after(state.mover), len(state.players)
    if state.last_round and (mover - state.first) % seats <= (state.mover - state.first) % seats:
        most = max(state.players[seat].chips for seat in state.seated)
        end_game(turn, tuple(seat for seat in state.seated if state.players[seat].chips == most), "chips")
        return
    phase = Checking() if state.players[mover].activity else Rolling()
    turn.set(turns=state.turns + 1, mover=mover, phase=phase, chart=recap.charted(state))
    turn.set(reader=turn.state.readers[0])


def end_game(turn: Turn, winners: tuple[int, ...], reason: str) -> None:
    """The places after the winners' go by chips."""
    state = turn.state
    ranked = places({seat: (seat in winners, state.players[seat].chips) for seat in state.seated})
    everyones = {person: place for seat, place in ranked.items() for person in state.people_of(seat)}
    turn.set(turns=state.turns + 1, phase=Over(winners, reason, everyones))
    turn.note(events.Ended(winners))
