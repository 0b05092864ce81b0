"""`daresay`, with luck that follows from the running test's name, so that it always plays the same games."""

import hashlib
import os
from collections import Counter
from pathlib import Path
from random import Random
from types import SimpleNamespace

from daresay.cli import main
from daresay.rooms import seating, store
from daresay.web.games.dare import routes as box

USERS = (seating, store)
drawn = Counter()


def token_hex(_length=None):
    test = Path(os.environ["DARESAY_TEST_NAME_FILE"]).read_bytes()
    drawn[test] += 1
    return hashlib.sha256(b"%d %s" % (drawn[test], test)).hexdigest()[:32]


if __name__ == "__main__":
    for module in USERS:
        module.secrets = SimpleNamespace(token_hex=token_hex)
    box.random = SimpleNamespace(Random=lambda: Random(token_hex()))
    main()
