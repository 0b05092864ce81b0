"""Format 1 kept only a count of the cards dealt from a shuffled pack. This works out which they were."""

import unicodedata
from collections.abc import Iterable
from hashlib import blake2b

from daresay.storage.migrations.bodies import Json

LEVELS = {"dare": ["kids", "family", "party"], "after-dark": ["sweet", "flirty", "steamy"]}


def card_id(card: Json) -> str:
    words = unicodedata.normalize("NFKC", card["text"]).casefold().split()
    return blake2b(" ".join([card["kind"], *words]).encode(), digest_size=7).hexdigest()


class Deal:
    def __init__(self, game: str, table: Json, cards: Iterable[tuple[str, Json]]) -> None:
        self._seed, self._seen = table["deal"]["seed"], table["deal"]["seen"]
        levels = LEVELS[game]
        chosen = levels[: levels.index(table["options"].get("level", levels[-1])) + 1]
        without = set(table["options"].get("without", ()))
        self._places: dict[str, dict[str, int]] = {}
        tags: dict[str, dict[str, set[str]]] = {}
        for id, card in cards:
            if card["level"] in levels:
                places = self._places.setdefault(card["kind"], {})
                places.setdefault(id, len(places))
            if card["level"] in chosen:
                tags.setdefault(card["kind"], {}).setdefault(id, set()).update(card["tags"])
        self._packs = {kind: [id for id in pack if not pack[id] & without] for kind, pack in tags.items()}
        self._laps: dict[tuple[str, int], list[str]] = {}

    def dealt(self, place: Json) -> dict[str, list[int]]:
        """Format 2's `dealt`: the cards since each pack's last shuffle, as places in the whole pack."""
        dealt = {}
        for kind, count in place["counts"].items():
            if kind in self._packs:
                size = len(self._packs[kind])
                lap = (count - 1) // size
                nths = [nth for nth in range(lap * size, count) if nth not in place["passed"].get(kind, ())]
                dealt[kind] = [self._places[kind][self._lap(kind, lap)[nth % size]] for nth in nths]
        return dealt

    def _lap(self, kind: str, lap: int) -> list[str]:
        if (kind, lap) not in self._laps:
            pack, order = list(self._packs[kind]), []
            for last in reversed(range(len(pack))):
                digest = blake2b(f"{self._seed} {kind} pack {lap} {last}".encode(), digest_size=8).digest()
                index = int.from_bytes(digest) % (last + 1)
                order.append(pack[index])
                pack[index] = pack[last]
            self._laps[kind, lap] = sorted(order, key=lambda id: self._seen.get(id, 0))
        return self._laps[kind, lap]
