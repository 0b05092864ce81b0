"""What can be seen of a game of Truth or Dare, built field by field so that nothing slips out."""

from msgspec import Struct

from daresay.core.awards import Award, award
from daresay.core.cards import Card, Kind
from daresay.core.message import Message, say, say_count, verbatim
from daresay.core.rules import Performance
from daresay.games.truth_or_dare.state import POINTS, Over, Performing, Polling, Showing, State, Status


class PlayerView(Struct, gc=False):
    name: str
    score: int
    status: Status


class CardView(Struct, gc=False, omit_defaults=True):
    kind: Kind
    text: str
    seconds: int | None
    language: str = "en"


class Total(Struct):
    label: Message
    count: int
    seat: int | None


class View(Struct, omit_defaults=True):
    phase: object
    players: list[PlayerView]
    mover: int | None
    lap: int
    laps: int  # 0 while there is no set end
    card: CardView | None = None
    timing: bool = False
    voters: tuple[int, ...] | None = None
    thinking: tuple[int, ...] | None = None
    totals: list[Total] | None = None  # the smallest first
    awards: list[Award] | None = None


class Secret(Struct):
    title: Message
    text: str


def public(state: State) -> View:
    view = View(
        phase=state.phase.__struct_config__.tag,
        players=[PlayerView(player.person.name, player.score, player.status) for player in state.players],
        mover=state.mover,
        lap=state.laps + 1,
        laps=state.laps + 1 if state.last_lap else state.options.turns,
    )
    match state.phase:
        case Performing(_, Card() as card, other, timing):
            view.timing = timing
            view.card = CardView(
                card.kind, card.read(state.name(state.mover), state.name(other)), card.seconds, card.language
            )
        case Polling(card, voters, waiting):
            view.card, view.voters, view.thinking = _for_the_table(state, card), voters, waiting
        case Showing(card, totals):
            view.card, view.totals = _for_the_table(state, card), _totals(state, card, totals)
        case Over():
            view.awards = _awards(state)
    return view


def performance(state: State) -> Performance | None:
    match state.phase:
        case Performing("dare", Card() as card, other) if state.mover is not None:
            return Performance(state.mover, card.read(state.name(state.mover), state.name(other)))
    return None


def _awards(state: State) -> list[Award]:
    people = [player.person for player in state.players]
    present = {seat: player for seat, player in enumerate(state.players) if player.status != "left"}
    return [
        *award(
            say("Daredevil"),
            people,
            {seat: player.dares for seat, player in present.items()},
            lambda n: say_count("did {count} dare", "did {count} dares", n),
        ),
        *award(
            say("Open book"),
            people,
            {seat: player.score - player.dares * POINTS["dare"] for seat, player in present.items()},
            lambda n: say_count("told {count} truth", "told {count} truths", n),
        ),
    ]


def _for_the_table(state: State, card: Card) -> CardView:
    # An own card may name a player, and here the last to have had a turn will do.
    mover = state.mover or 0
    return CardView(
        card.kind,
        card.read(state.name(mover), state.name((mover + 1) % len(state.players))),
        None,
        card.language,
    )


def _totals(state: State, card: Card, totals: dict[int, int]) -> list[Total]:
    if card.kind == "most_likely":
        rows = [Total(choice_name(state, card, seat), count, seat) for seat, count in totals.items()]
    else:
        rows = [
            Total(choice_name(state, card, choice), totals.get(choice, 0), None)
            for choice in (0, 1)
            if totals
        ]
    return sorted(rows, key=lambda row: row.count)


def choice_name(state: State, card: Card, choice: int) -> Message:
    if card.kind == "most_likely":
        return verbatim(state.name(choice))
    if card.kind == "never_have_i":
        return (say("I have"), say("Never"))[choice]
    named = [part.strip() for part in card.answer.split("|")]
    return (
        verbatim(named[choice])
        if len(named) == 2 and all(named)
        else (say("The first"), say("The second"))[choice]
    )


def secret(state: State, seat: int) -> Secret | None:
    phase = state.phase
    if isinstance(phase, Performing) and phase.card and phase.card.secret and seat == state.mover:
        return Secret(say("Your secret"), phase.card.read_secret(state.name(seat), state.name(phase.other)))
    return None
