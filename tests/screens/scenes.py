"""What there is to look at: rooms at some moment, pages, and the people who fill them."""

from dataclasses import dataclass, replace
from typing import get_args, get_type_hints

from daresay.games import GAMES
from tests.support.moments import MOMENTS, Moment

CROWDS = ("fewest", "nine", "most")
_MOST_PEOPLE = 40

_FIRST = ["Maximiliane", "Bartholomew", "Christopher", "Wilhelmina", "Guadalupe", "Konstantin", "Evangeline"]
_LAST = [
    "Wolkensteiner",
    "Montgomery-Webb",
    "Villanueva Ruiz",
    "Oyelaran-Smith",
    "Hammerschmidts",
    "Papadimitriou",
]
LONG_NAMES = [f"{_FIRST[n % 7]} {_LAST[n % 6]} Jnr"[:24].strip() for n in range(_MOST_PEOPLE)]
LONG_NAMES[1] = "Wolfeschlegelsteinhausen"
_SHORT = ["Ada", "Bo", "Cleo", "Dev", "Emi", "Femi", "Greta", "Hugo", "Inés", "Jonas"]
SHORT_NAMES = [f"{name} {initial}".strip() for initial in ("", "B", "K", "M") for name in _SHORT]


def _phase(name):
    return lambda game: game["phase"] == name


def _taking(*ids):
    return lambda _: ids


def _tie(winners, at="over", duel="duel:false"):
    """One lap in which only some tell their truth, and nobody is picked as the best."""

    def prefers(device):
        return "choose:truth", "done" if device < winners else "skip", duel, "show-totals"

    return Moment("truth-or-dare", _phase(at), _ONE_LAP, prefers, fewest=winners + 1)


def _all_play(wanted, *ids, fewest=2):
    return Moment("truth-or-dare", wanted, {"table_rounds": "only", "turns": 1}, _taking(*ids), fewest)


def _on_one_screen(name, wanted=None):
    return replace(MOMENTS[name], on_one_screen=True, wanted=wanted or MOMENTS[name].wanted)


def _in_teams(name):
    return replace(ROOMS[name], options={"teams": 3}, fewest=4)


def _sooner(name, moment):
    """With the long ballots on the way cut short, since forty people take a while over each."""
    game, scene = name.split("/")
    if game == "dare" and scene not in ("judging", "agreeing"):
        return replace(moment, prefers=_taking("count-votes", "turn-in"))
    if game == "truth-or-dare" and scene in ("choosing", "truth", "dare", "picking"):
        return replace(moment, options={"table_rounds": "none"})
    if scene in ("pointing", "either-or", "totals"):
        return replace(moment, prefers=_taking("pass"))
    return moment


_ONE_LAP = {"turns": 1, "table_rounds": "none"}
ROOMS = {name: _sooner(name, moment) for name, moment in MOMENTS.items()}
ROOMS |= {
    "dare/start": Moment("dare", lambda game: game["phase"] != "lobby"),
    "dare/teams-lobby": _in_teams("dare/lobby"),
    "dare/teams-asking": _in_teams("dare/asking"),
    "dare/teams-over": _in_teams("dare/over"),
    "dare/one-screen-lobby": _on_one_screen("dare/lobby"),
    "dare/one-screen-asking": _on_one_screen("dare/asking"),
    "truth-or-dare/clock": Moment(
        "truth-or-dare",
        lambda game: game.get("timing"),
        {"table_rounds": "none"},
        _taking("choose:dare", "start-clock"),
    ),
    "truth-or-dare/one-screen-picking": _on_one_screen("truth-or-dare/picking", _phase("picking")),
    "truth-or-dare/showdown": _tie(3, "duelling"),
    "truth-or-dare/showdown-pick": replace(
        _tie(2, duel="duel:true"), wanted=lambda game: game["phase"] == "picking" and game.get("showdown")
    ),
    "truth-or-dare/over": replace(MOMENTS["truth-or-dare/over"], options=_ONE_LAP),
    "truth-or-dare/three-winners": _tie(3),
    "truth-or-dare/five-winners": _tie(5),
    "truth-or-dare/eight-winners": _tie(8),
    "truth-or-dare/everyone-wins": replace(_tie(_MOST_PEOPLE), fewest=2),
    "truth-or-dare/end-of-the-night": Moment(
        "truth-or-dare", lambda game: game["room"].get("champions"), _ONE_LAP, _taking("end-night")
    ),
    "truth-or-dare/nobody-wins": replace(_tie(0), fewest=2),
    "all-play/lobby": _all_play(_phase("lobby")),
    "all-play/start": _all_play(lambda game: game["phase"] != "lobby", fewest=3),
    "all-play/guess-the-table": _all_play(
        lambda game: (
            game["phase"] == "polling"
            and game["card"]["kind"] == "never_have_i"
            and game["choices"] > 2 * len(game["voters"])
        ),
        "pass",
        "answer:0",
        fewest=3,
    ),
    "all-play/over": _all_play(_phase("over"), "pass"),
    "after-dark/one-screen": _on_one_screen("after-dark/choosing"),
}

# The same room again, with something pressed.
_MENU = "#tools > button:last-child"
PRESSED = {"dare/menu": ("dare/asking", _MENU), "after-dark/menu": ("after-dark/truth", _MENU)}
PRESSED |= {"dare/chart": ("dare/over", ".honours > button")}
PRESSED |= {"truth-or-dare/scores": ("truth-or-dare/truth", ".controller > button")}
PRESSED |= {"dare/peek": ("dare/rolling", ".controller > button")}
PRESSED |= {"dare/teams-sheet": ("dare/teams-lobby", ".vacancy:last-child button")}
ROOMS |= {name: ROOMS[room] for name, (room, _) in PRESSED.items()}


@dataclass(frozen=True)
class Page:
    path: str  # {code} is a room's, made through the API from `room`
    ready: str = "body"
    room: dict | None = None
    status: int = 200
    press: str = ""
    paste: str = ""  # into whatever then has the focus


_A_PARTY = {"game": "truth-or-dare", "players": LONG_NAMES[:2]}
_A_LIST = "kind,text,level,tags\ndare,Hop,kids,in-person\nquestion,Why?,family,\nGage,Hum to {partner},easy,"
PAGES = {
    "home": Page(""),
    **{
        f"{game}/{page}": Page(f"{game}/{page}")
        for game in GAMES
        for page in ("new", "rules", "decks", "cards")
    },
    "all-play/new": Page("all-play/new"),
    "dare/print": Page("dare/print"),
    "dare/box": Page("dare/box?size=small", "#board svg"),
    "dare/editor": Page("dare/decks", "#rows li", press="#write"),
    "dare/importer": Page("dare/decks", "#entries li", press="#bring", paste=_A_LIST),
    "no-room": Page("r/QQQQ", status=404),
    "door": Page("r/{code}?join", "#door:not([hidden])", _A_PARTY),
    "write": Page("r/{code}/write", room=_A_PARTY),
    "home-with-a-game": Page("", room=_A_PARTY | {"start": True}),
    "after-dark/lock": Page(
        "r/{code}", "#lock:not([hidden])", {"game": "after-dark", "players": LONG_NAMES[:2], "pin": "2468"}
    ),
}


def headcount(moment, crowd):
    seats = GAMES[moment.game].seats
    most = _MOST_PEOPLE if moment.options.get("teams") else seats[-1]
    return min(most, {"fewest": moment.fewest, "nine": 9, "most": most}[crowd])


def phases_left_out(shown):
    """Those of any game that are not among these pairs of a game and a phase."""
    phases = {
        (name, phase.__struct_config__.tag)
        for name, rules in GAMES.items()
        for phase in get_args(get_type_hints(rules.state_type)["phase"])
    }
    return sorted(phases - set(shown))
