"""Random evenings in which every other device comes through the tunnel."""

import json

from hypothesis import HealthCheck, Phase, settings
from hypothesis.stateful import run_state_machine_as_test

from daresay.web.conversation import Conversation
from daresay.web.guests_site import GuestsSite
from tests.evening import promises, test_random_evening
from tests.evening.evening import Evening

THE_HOSTS = {
    *("start", "choose-game", "set-options", "set-time", "set-teams", "end-night", "call-off", "last-round"),
    *("let-in", "turn-away", "set-door", "take-host", "add-player", "stand-in", "remove-tv", "hide-code"),
    *("vet-card", "withdraw-card", "keep-cards", "show-answers", "drop-answer", "count-votes"),
}


def is_elsewhere(number):
    return number % 2 == 1


class SharedEvening(Evening):
    def _open(self):
        super()._open()
        self.site.rooms.note_sharing("open", "https://tunnel.example")
        self.guests_site = GuestsSite(self.site.rooms, "version")

    async def _join(self, names, how):
        await super()._join(names, how | {"elsewhere": is_elsewhere(len(self.screens))})

    async def _greet(self, screen, channel, **more):
        if not is_elsewhere(screen.number):
            return await super()._greet(screen, channel, **more)
        record = (await self.site.rooms.open("BCDFG")).state.record
        key = self.site.rooms.sharing.view(record, ()).link.rpartition("/")[2]
        conversation = Conversation(
            self.guests_site, channel, key, f"browser {screen.number}", "", known=True
        )
        await conversation.hear(json.dumps({"type": "hello", "token": screen.token} | more).encode())
        return conversation


class RandomSharedEvening(test_random_evening.RandomEvening):
    guests_seen = 0

    def check(self):
        for promise in promises.AFTER_EVERY_STEP:
            promise(self.evening, self.witness)
        for screen in self.evening.inside:
            if is_elsewhere(screen.number):
                RandomSharedEvening.guests_seen += 1
                assert THE_HOSTS.isdisjoint(id.split(":")[0] for id in screen.ids), screen.ids
                assert screen.state["room"].keys().isdisjoint({"is_tv", "tv", "sharing"})
                assert "BCDFG" not in json.dumps(screen.state)
        self.private_taps.clear()  # a twin would play it at home


def test_a_guest_elsewhere_is_never_in_charge(monkeypatch):
    monkeypatch.setattr(test_random_evening, "Evening", SharedEvening)
    monkeypatch.setattr(promises, "the_host_has_a_phone", lambda *_: None)  # there may be none at home
    how = settings(
        max_examples=test_random_evening.LONG_RUN or 5,
        stateful_step_count=50,
        derandomize=not test_random_evening.LONG_RUN,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(RandomSharedEvening, settings=how)
    assert RandomSharedEvening.guests_seen > 100
