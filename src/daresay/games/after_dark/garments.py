"""Each garment's name: alone, and inside a sentence."""

from daresay.core.message import Message, say
from daresay.games.after_dark.state import Garment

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
