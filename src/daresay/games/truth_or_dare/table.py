"""People coming, going and changing their minds, and cards that no longer suit them."""

from msgspec.structs import replace

from daresay.core.chance import Luck
from daresay.core.company import wanted_for, will_join
from daresay.core.message import say
from daresay.core.people import Person, newcomer
from daresay.core.refusal import Refused
from daresay.core.text_input import player_names
from daresay.core.transition import Transition
from daresay.games.truth_or_dare import events
from daresay.games.truth_or_dare.rounds import (
    Round,
    ask_the_table,
    begin_round,
    count,
    deal,
    end_round,
    suits_the_table,
)
from daresay.games.truth_or_dare.state import (
    SEATS,
    Choosing,
    Pausing,
    Performing,
    Player,
    Polling,
    Showing,
    State,
    Status,
)


def arrive(round: Round, name: str) -> None:
    players = round.state.players
    present = [player.person.name for player in players if player.status != "left"]
    if len(present) == SEATS[-1]:
        raise Refused("full", say("The table is full: Truth or Dare seats {most}.", most=SEATS[-1]))
    (name,) = player_names([name], taken=present)
    round.set(players=(*players, Player(newcomer(name, len(players)), 0, 0, "left")))
    _pick_up_where_they_left(round, len(players))
    set_status(round, len(players), "playing")


def _pick_up_where_they_left(round: Round, seat: int) -> None:
    """Someone who left and joins again has the score that they had, and no extra turn."""
    state, name = round.state, round.state.name(seat).casefold()
    before = [old for old in range(seat) if state.name(old).casefold() == name]
    score, dares = (state.players[before[-1]].score, state.players[before[-1]].dares) if before else (0, 0)
    round.change(seat, score=score, dares=dares)
    if before and before[-1] in state.been:
        round.set(been=(seat, *state.been))


def set_status(round: Round, seat: int, status: Status) -> None:
    round.change(seat, status=status)
    round.note(events.StatusChanged(seat, status))
    go_on_with_those_playing(round)


def update(round: Round, seat: int, person: Person) -> None:
    """Nothing is noted, since nobody else is told what someone has ruled out."""
    round.change(seat, person=person)
    go_on_with_those_playing(round)


def go_on_with_those_playing(round: Round) -> None:
    state = round.state
    playing = state.playing
    match state.phase:
        case Pausing() if len(playing) >= SEATS[0]:
            begin_round(round)
        case Choosing() | Performing() if state.mover not in playing or len(playing) < SEATS[0]:
            begin_round(round)
        case Polling() | Showing() if not playing:
            end_round(round)
        case Performing() as turn if not _still_suits(round, turn):
            replace_card(round)
        case Polling(card) if card.id in round.luck.draws.thrown or not suits_the_table(state, card):
            replace_card(round)
        case Polling(_, _, waiting) as poll:
            still = [seat for seat in waiting if seat in playing and state.players[seat].person.own_phone]
            count(round, replace(poll, waiting=tuple(still)))


def _still_suits(round: Round, turn: Performing) -> bool:
    state, card = round.state, turn.card
    if card is None or state.mover is None:
        return True
    others = state.others(state.mover)
    if card.names_another and not (turn.other in others and will_join(others[turn.other], card)):
        return False
    return card.id not in round.luck.draws.thrown and wanted_for(
        state.players[state.mover].person, others
    ).suits(card)


def replace_card(round: Round) -> None:
    round.note(events.CardReplaced())
    match round.state.phase:
        case Performing(kind):
            deal(round, kind)
        case Polling(card) | Showing(card) if not ask_the_table(round, card.kind):
            end_round(round)


def rewind(earlier: State, later: State, luck: Luck) -> State:
    """An undo leaves who has come or gone and what they have ruled out as it is, and thrown cards out."""
    _take_back_the_card(earlier, later, luck)
    round = Transition(replace(earlier, players=later.players, last_lap=later.last_lap), luck)
    for seat, (was, now) in enumerate(zip(earlier.players, later.players, strict=False)):
        round.change(
            seat, score=was.score, dares=was.dares, status="left" if now.status == "left" else was.status
        )
    for seat in range(len(earlier.players), len(later.players)):
        _pick_up_where_they_left(round, seat)
    go_on_with_those_playing(round)
    return round.state


def _take_back_the_card(earlier: State, later: State, luck: Luck) -> None:
    match later.phase:
        case Showing(card, totals) if totals and earlier.phase != later.phase:
            luck.throw_out(card)  # a second set of totals for it could give an answer away
        case Performing(_, card) | Polling(card) | Showing(card) if card:
            if card != getattr(earlier.phase, "card", None):
                luck.put_back(card, later.mover if isinstance(later.phase, Performing) else None)
