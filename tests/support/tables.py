"""Games with scripted dice, so that a test reads like an example from the rulebook."""

from msgspec.structs import replace

from daresay.core.chance import Dealer
from daresay.core.match import begin
from daresay.core.packs import Packs
from daresay.core.people import HOST, Person
from daresay.games.after_dark import AFTER_DARK
from daresay.games.after_dark.actions import ConfirmAdult, Dress, SetLimits
from daresay.games.after_dark.selector import WHEEL
from daresay.games.dare import DARE
from daresay.games.dare.actions import Roll
from tests.support.cards import after_dark_cards, dare_cards


def person(name, seat, **how):
    """With a phone of their own, unless `how` says otherwise."""
    return Person(name=name, seat=seat, **{"device": hash(name)} | how)


def arriving(match, name, seat):
    return match.with_people((*match.state.people, person(name, seat)))


def changing(match, number, **changes):
    people = list(match.state.people)
    people[number] = replace(people[number], **changes)
    return match.with_people(tuple(people))


def leaving(match, number):
    return changing(match, number, device=None)


class ScriptedDealer(Dealer):
    def __init__(self, packs, script):
        super().__init__(packs, "seed")
        self.script = {"first player": [0]} | script

    def number(self, source, nth, sides):
        return self.script[source][nth] if source in self.script else super().number(source, nth, sides)


class Table:
    def __init__(self, rules, names, cards, script, options):
        self.rules = rules
        people = [name if isinstance(name, Person) else person(name, seat) for seat, name in enumerate(names)]
        dealer = ScriptedDealer(Packs(rules.cards, cards), script)
        self.match = begin(rules, tuple(people), rules.options(options), dealer)

    @property
    def state(self):
        return self.match.state

    @property
    def phase(self):
        return self.state.phase

    @property
    def mover(self):
        return self.state.player.name

    @property
    def view(self):
        return self.rules.view(self.state)

    @property
    def winner(self):
        outcome = self.match.outcome
        return None if outcome is None or outcome.winner is None else self.state.players[outcome.winner].name

    def seat(self, name):
        return [player.name for player in self.state.players].index(name)

    def player(self, name):
        return self.state.players[self.seat(name)]

    def chips(self, name):
        return self.player(name).chips

    def tokens(self, name):
        return self.player(name).tokens

    def moves(self, name):
        return [action for action in self.match.actions(self.seat(name)) if not action.aside]

    def may(self, name, action):
        return action in self.match.actions(self.seat(name))

    def secret(self, name):
        return self.rules.secret(self.state, self.seat(name))

    def label(self, name, action):
        return self.rules.wording.label(self.state, self.seat(name), action, None)

    def prompt(self, acting, you=None):
        return str(self.rules.wording.prompt(self.state, acting, you))

    def undo(self):
        self.match = self.match.undo()
        return self

    def host(self, action):
        self.match = self.match.act(HOST, action)
        return self

    def play(self, *actions):
        """Each action, from the first seat that may take it."""
        for action in actions:
            seats = range(len(self.state.players))
            seat = next((seat for seat in seats if action in self.match.actions(seat)), None)
            assert seat is not None, f"nobody may {action} in {self.phase}"
            self.match = self.match.act(seat, action)
        return self

    def by(self, name, *actions):
        for action in actions:
            self.match = self.match.act(self.seat(name), action)
        return self

    def put(self, name, **changes):
        players = tuple(replace(p, **changes) if p.name == name else p for p in self.state.players)
        self.match = replace(
            self.match, now=replace(self.match.now, state=replace(self.state, players=players))
        )
        return self


def dare_table(*names, rolls=(), cards=None, **options):
    return Table(
        DARE, names or ("Ann", "Bo"), cards or dare_cards(), {"die": [r - 1 for r in rolls]}, options
    )


def unready_couple(*, spins=(), cards=None, **options):
    script = {"selector": [WHEEL.index(result) for result in spins]}
    return Table(AFTER_DARK, ("Ann", "Bo"), cards or after_dark_cards(), script, options)


def couple(*, ann=None, bo=None, **how):
    """Ann and Bo, dressed and ready, with these limits. Ann goes first."""
    table = unready_couple(**how)
    for name, limits in (("Ann", ann), ("Bo", bo)):
        table.by(name, ConfirmAdult(), limits or SetLimits(), Dress())
    return table


def finale(*names, **options):
    """Ann has just reached the centre with 12 chips."""
    return dare_table(*names, rolls=[1, 1], **options).put("Ann", chips=12, square=43).play(Roll())
