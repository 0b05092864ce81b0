"""The child process of `read_deck_apart`."""

import sys

from msgspec import msgpack

from daresay.core.refusal import Refused
from daresay.decks import ImportOptions, read_deck

request = msgpack.decode(sys.stdin.buffer.read(), type=tuple[bytes, str, ImportOptions])
try:
    sys.stdout.buffer.write(msgpack.encode(read_deck(*request)))
except Refused as refusal:
    sys.stdout.buffer.write(msgpack.encode((refusal.code, refusal.reason)))
