"""Each garment's name: alone, and inside a sentence. With clothes on, it is a counter with a number."""

from daresay.core.message import Message, say
from daresay.games.after_dark.state import WORTH, Garment

TITLES: dict[Garment, Message] = {
    "jacket": say("Jacket"),
    "shoes": say("Shoes"),
    "socks": say("Socks"),
    "trousers": say("Trousers"),
    "shirt": say("Shirt"),
    "under-top": say("Under-top"),
    "underwear": say("Underwear"),
}
NAMES: dict[Garment, Message] = {
    "jacket": say("jacket"),
    "shoes": say("shoes"),
    "socks": say("socks"),
    "trousers": say("trousers"),
    "shirt": say("shirt"),
    "under-top": say("under-top"),
    "underwear": say("underwear"),
}
NUMBERS: dict[Garment, int] = {garment: number for number, garment in enumerate(WORTH, 1)}


def title(garment: Garment, *, clothes_on: bool) -> Message:
    return say("Counter {number}", number=NUMBERS[garment]) if clothes_on else TITLES[garment]


def picture(garment: Garment, *, clothes_on: bool) -> str:
    return f"counter-{WORTH[garment]}" if clothes_on else garment
