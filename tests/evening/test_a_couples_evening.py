"""A couple take any offer at all, change phones, and go from evening to evening. Then they erase it."""

from contextlib import closing
from functools import cache
from random import Random

import pytest

from tests.evening import couple, promises, twin
from tests.evening.cards import ADULT_TOPICS
from tests.evening.evening import Evening
from tests.evening.pages import pages
from tests.evening.test_random_evening import LONG_RUN

NAMES = ("Quillon", "Zephyrine")
OPTIONS = [
    {"warm_up": False, "extra_tokens": 9},
    {"warm_up": False, "clothes_on": False, "penalty": "Xylophone lessons"},
    {"length": "short", "clothes_on": True, "extra_tokens": 20},
    {"pace": "quick", "penalty": ""},
]
_STEPS = 150
_TWINS = 4
_OFTEN = ("change-limits", "undo", "undo", "ask-undo", "let-in", "strike-out", "remember", "rematch")


class Couple:
    def __init__(self, seed, evening):
        self.random, self.evening, self.witness = Random(seed), evening, couple.CouplesWitness()
        self.seen, self.private_taps = [], []

    def arrive(self, *, on_one_phone):
        self.do("create", "after-dark", NAMES if on_one_phone else NAMES[:1], self.random.choice(OPTIONS))
        if not on_one_phone:
            self.do("join", NAMES[1:], {})
            self.do("tap", 0, "let-in:1", {})
        self.do("tap", 0, "start", {})

    def step(self):
        random, evening, lot = self.random, self.evening, self.random.random()
        away = [screen for screen in evening.screens if not (screen.conversation or screen.dismissed)]
        if away and (lot < 0.3 or not evening.inside):
            self.do("connect", random.choice(away).number)
        elif lot > 0.99:
            self.do("restart")
        elif lot > 0.97:
            self.do("join", [random.choice(NAMES)], {"returning": True})
        elif lot > 0.96:
            self.do("drop", random.choice(evening.inside).number)
        else:
            self.tap(*self.pick())

    def pick(self):
        random, inside, by_verb = self.random, self.evening.inside, {}
        forward = [(screen, offer) for screen in inside for offer in screen.state["actions"]]
        if forward and random.random() < 0.6:
            dares = [each for each in forward if each[1]["id"] in ("choose:dare", "play")]
            return random.choice(forward + dares)
        for screen in inside:
            for offer in screen.offers:
                by_verb.setdefault(offer["id"].split(":")[0].split("@")[0], []).append((screen, offer))
        verbs = [verb for verb in (*by_verb, *_OFTEN) if verb in by_verb and verb != "erase"]
        rare = [verb for verb in verbs if verb not in ("stop", "keep-clothes-on") or random.random() < 0.4]
        return random.choice(by_verb[random.choice(rare or verbs)])

    def tap(self, screen, offer):
        id = offer["id"]
        answers = {blank["name"]: self.fill(blank, id) for blank in offer.get("blanks", ())}
        if id == "set-options":
            answers = {"options": self.random.choice(OPTIONS)}
        assert self.evening.do("tap", screen.number, id, answers), screen.refusal
        self.witness.note(screen, id, answers)
        is_private = screen.kind == "phone" and screen.state
        if is_private and (other := couple.other_choice(screen, id, answers)) is not None:
            self.private_taps.append((len(self.evening.steps) - 1, other))
        self.check()

    def fill(self, blank, id):
        values = [choice["value"] for choice in blank["choices"]]
        if blank["takes"] == "text":
            return f"[sealed by {id[-1]}]"
        if blank["takes"] == "one":
            return self.random.choice(values)
        if blank["name"] == "topics":
            return [topic for topic in ADULT_TOPICS if self.random.random() < 0.4]
        return [value for value in values if self.random.random() < 0.9]

    def do(self, *step):
        self.evening.do(*step)
        self.check()

    def check(self):
        self.seen.append(twin.frames(self.evening))
        self.witness.check(self.evening)
        promises.nothing_is_lost(self.evening, self.witness)


@cache
def pages_of_any_couple():
    """Of a game in which nothing has happened: in its own browser, one at the door, and a stranger's."""
    with closing(Evening(0)) as evening:
        evening.do("create", "after-dark", ["Somebody"], {})
        evening.do("join", ["Else"], {})
        return [pages(evening, f"browser {number}") for number in range(3)]


@pytest.mark.parametrize("seed", range(LONG_RUN or 12))
def test_nothing_private_can_be_seen_worked_out_or_found_afterwards(seed):
    with closing(Evening(seed)) as evening:
        before, them = pages(evening, "browser 0"), Couple(seed, evening)
        them.arrive(on_one_phone=seed % 4 == 3)
        for number in range(1, _STEPS + 1):
            them.step()
            if number % 50 == 0:
                for address, html in pages(evening, f"browser {number // 50 % 2}").items():
                    assert html in [each[address] for each in pages_of_any_couple()], f"{address} tells"
        evening.run(evening.run(evening.room()).erase())
        assert pages(evening, "browser 0") == before
    for at, answers in them.random.sample(them.private_taps, min(_TWINS, len(them.private_taps))):
        couple.check_twin(seed, evening.steps, them.seen, at, answers)
