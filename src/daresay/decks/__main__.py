"""The child process of `read_deck_apart`."""

import sys

from daresay.decks.subprocess_reader import reply_to

sys.stdout.buffer.write(reply_to(sys.stdin.buffer.read()))
