"""Devices of every kind take any offer at all, and people join, leave, return, drop and change game.

`DARESAY_EVENINGS=500 scripts/test tests/evening -s` plays that many new ones, and counts their steps.
"""

import os
from random import Random

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests.evening import promises, twin
from tests.evening.cards import GUESTS_WORDS, TOPICS
from tests.evening.evening import LIMITS, Evening
from tests.evening.witness import Witness

LONG_RUN = int(os.environ.get("DARESAY_EVENINGS", 0))
NAMES = ("Ann", "Bo", "Cy", "Dee", "Eve", "Fay", "Gus", "cy", "ANN")
OPTIONS = {
    "dare": [
        {"level": "party", "target": 3},
        {"level": "party", "target": 1, "home_made": True},
        {"level": "family", "target": 3, "teams": 3},
        {"level": "kids", "target": 2, "teams": 0},
    ],
    "truth-or-dare": [
        {"level": "party", "turns": 1},
        {"level": "family", "turns": 2},
        {"turns": 0},
        {"level": "party", "table_rounds": "only"},
    ],
}
_ENDINGS = ("call-off", "last-round")

seeds = st.integers(0, 2**32)


class RandomEvening(RuleBasedStateMachine):
    steps_taken = 0
    evening = None

    @initialize(seed=seeds, game=st.sampled_from(list(OPTIONS)), names=st.sampled_from([0, 0, 1, 1, 2]))
    def arrive(self, seed, game, names):
        self.seed, self.evening, self.witness = seed, Evening(seed), Witness()
        self.seen, self.private_taps = [], []
        random = Random(seed)
        self.do("create", game, NAMES[:names], random.choice(OPTIONS[game]))
        for name in NAMES[names : random.randint(2, 5)]:
            self.do("join", [name], {})

    @rule(seed=seeds, moves=st.integers(1, 25))
    def play(self, seed, moves):
        """Mostly forwards, so that games end."""
        random = Random(seed)
        for _ in range(moves):
            offers = [(screen, offer) for screen in self.evening.inside for offer in screen.state["actions"]]
            if offers and random.random() < 0.8:
                self.tap(*random.choice(offers), random)
            else:
                self.take_any_offer(random.random())

    @rule(seed=seeds)
    def take_any_offer(self, seed):
        random, by_verb = Random(seed), {}
        for screen in self.evening.inside:
            for offer in screen.offers:
                by_verb.setdefault(offer["id"].split(":")[0].split("@")[0], []).append((screen, offer))
        often = [verb for verb in ("undo", "mark", "rule-out", "let-in", "vet-card") if verb in by_verb]
        verbs = [verb for verb in by_verb if verb not in _ENDINGS or random.random() < 0.3]
        if verbs:
            self.tap(*random.choice(by_verb[random.choice(verbs + often * 2)]), random)

    @rule(
        names=st.lists(st.sampled_from(NAMES), max_size=2),
        how=st.sampled_from([{}, {}, {}, {"returning": True}, {"watching": True}]),
    )
    def knock(self, names, how):
        self.do("join", names, how)

    @rule(seed=seeds)
    def drop_or_come_back(self, seed):
        if screens := [screen for screen in self.evening.screens if not screen.dismissed]:
            away = [screen for screen in screens if not screen.conversation]
            screen = Random(seed).choice(screens + away * 3)
            self.do("drop" if screen.conversation else "connect", screen.number)

    @rule(seconds=st.sampled_from([6, LIMITS.host_wait_seconds + 1]), restart=st.booleans())
    def wait(self, seconds, restart):
        if restart:
            self.do("restart")
        self.do("wait", seconds)
        if seconds > LIMITS.host_wait_seconds:
            promises.the_host_has_a_phone(self.evening, self.witness)

    def tap(self, screen, offer, random):
        before, answers = screen.state, self.answers(screen, offer, random)
        if other := twin.other_choice(screen, offer["id"], answers):
            self.private_taps.append((len(self.evening.steps), other))
        if self.evening.do("tap", screen.number, offer["id"], answers):
            self.witness.note(screen, before, offer, answers)
        self.check()

    def answers(self, screen, offer, random):
        verb = offer["id"].split(":")[0]
        if verb == "mark":
            return {random.choice(["child", "child", "reads"]): random.random() < 0.6}
        if verb == "set-options":
            return {"options": random.choice(OPTIONS[screen.state["room"]["game"]])}
        if verb == "restyle":
            return {"colour": random.choice(["red", "teal", "lime"])}
        return {blank["name"]: self.fill(blank, random) for blank in offer.get("blanks", ())}

    def fill(self, blank, random):
        values = [choice["value"] for choice in blank["choices"]]
        if blank["takes"] == "one":
            return random.choice(values)
        if blank["takes"] == "many":
            return [value for value in values if value in TOPICS and random.random() < 0.4]
        if blank["name"] == "text":
            return f"{random.choice(list(GUESTS_WORDS.values()))} #{len(self.evening.steps)}."
        return random.choice(NAMES)

    def do(self, *step):
        self.evening.do(*step)
        self.check()

    def check(self):
        RandomEvening.steps_taken += 1
        self.seen.append(twin.frames(self.evening))
        for promise in promises.AFTER_EVERY_STEP:
            promise(self.evening, self.witness)
        if not promises.can_move_on(self.evening):
            assert self.evening.steps[-1] != ("wait", 100), "nobody who is here can move the game on"
            self.do("wait", 100)

    @rule(seed=seeds)
    def play_it_twice(self, seed):
        # Each twin plays the whole evening again, so only a few are made.
        if self.private_taps and seed % 3 == 0:
            at, tap = Random(seed).choice(self.private_taps)
            self.private_taps.clear()
            twin.check_twin(self.seed, self.evening.steps, self.seen, at, tap)
            if seed % 12 == 0:
                twin.check_pages(self.seed, self.evening.steps, at, tap)

    def teardown(self):
        if self.evening:
            self.evening.close()


def test_every_promise_holds_after_every_step():
    how = settings(
        max_examples=LONG_RUN or 20,
        stateful_step_count=50,
        derandomize=not LONG_RUN,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(RandomEvening, settings=how)
    print(f"{RandomEvening.steps_taken} steps")
    assert RandomEvening.steps_taken > 1000
