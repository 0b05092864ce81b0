"""What someone who saw every tap knows, kept apart from anything that the room says."""

from collections import defaultdict
from dataclasses import dataclass, field

from tests.evening.cards import GUESTS_WORDS


@dataclass(eq=False)
class Guest:
    child: bool = False
    reads: bool = True
    topics: set = field(default_factory=set)
    limits_set_on: int | None = None  # a screen's number


@dataclass
class Written:
    writer: Guest
    level: str
    topics: set
    whom: Guest | None
    verdict: str | None = None


class Witness:
    def __init__(self):
        self._guests = defaultdict(Guest)
        self.written = {}  # by the card's words
        self.uncovered = {}  # screen number: the `since` of the decision in which it was pressed

    def guest(self, name):
        return self._guests[name.casefold()]

    def note(self, screen, before, offer, answers):
        """A tap that was accepted. `before` is what its screen showed."""
        verb, *details = offer["id"].split(":")
        if verb == "mark":
            guest = self.guest(details[0])
            guest.child, guest.reads = answers.get("child", guest.child), answers.get("reads", guest.reads)
        elif verb == "rule-out":
            guest, kept = self.guest(details[0]), answers.get("old") == "keep"
            guest.topics = {*answers["topics"], *(guest.topics if kept else ())}
            guest.limits_set_on = screen.number if screen.kind == "phone" and not kept else None
        elif verb == "rename":
            self._guests[answers["to"].casefold()] = self._guests.pop(details[0], Guest())
        elif verb == "add-player" and screen.kind == "phone":
            screen.kind = "shared"
        elif verb == "uncover":
            self.uncovered[screen.number] = before["since"]
        elif verb == "write-card":
            named = {topic for topic, words in GUESTS_WORDS.items() if topic and words in answers["text"]}
            writer = self.guest(answers.get("writer") or before["room"].get("you") or _only_name(before))
            level = "kids" if "Kids cards" in before["room"]["summary"] else ""
            self.written[answers["text"]] = Written(writer, level, named, self._whom(answers))
        elif verb == "vet-card" and offer["group"] == "ask":  # one dropped unread is never allowed
            note = " ".join(tool.get("note", "") for tool in before["room"]["tools"])
            card = next(card for words, card in self.written.items() if words in note)
            card.verdict = details[1]
            card.topics |= set(answers.get("topics", ()))
            card.whom = self._whom(answers)
        elif verb == "withdraw-card":
            (blank,) = offer["blanks"]
            words = next(each["label"] for each in blank["choices"] if each["value"] == answers["card"])
            self.written[words].verdict = "withdrawn"

    def _whom(self, answers):
        return self.guest(answers["whom"]) if answers.get("whom") else None


def _only_name(state):
    return next(
        tool["id"].split(":")[1] for tool in state["room"]["tools"] if tool["id"].startswith("rule-out")
    )
