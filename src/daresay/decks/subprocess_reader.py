"""Reading in a child process, where a big file stalls no game and a crashing parser ends only itself."""

import sys

from msgspec import Struct, msgpack

from daresay.core.cards import Kind, Level
from daresay.core.refusal import Refused
from daresay.decks.limits import MAX_READING_SECONDS, check_size
from daresay.decks.reader import read_deck
from daresay.decks.reading import Reading
from daresay.decks.text import clean

# -P keeps a stray csv.py in the current folder from being imported.
_CHILD = (sys.executable, "-P", "-m", "daresay.decks")


class _Request(Struct):
    data: bytes
    filename: str
    kind: Kind | None
    level: Level | None


async def read_deck_apart(
    data: bytes, filename: str, *, kind: Kind | None = None, level: Level | None = None
) -> Reading:
    """The same as `read_deck`, and also refused if reading crashes or takes too long."""
    import asyncio  # slow to import, and the child has no use for it

    check_size(data)
    request = msgpack.encode(_Request(data, clean(filename), kind, level))
    pipe = asyncio.subprocess.PIPE
    child = await asyncio.create_subprocess_exec(*_CHILD, stdin=pipe, stdout=pipe, stderr=pipe)
    try:
        reply, _ = await asyncio.wait_for(child.communicate(request), MAX_READING_SECONDS)
    except TimeoutError:
        message = f"Reading the file took longer than the limit of {MAX_READING_SECONDS} seconds."
        raise Refused("too_slow", message) from None
    finally:
        if child.returncode is None:
            child.kill()
            await child.communicate()
    if child.returncode:
        raise Refused("unreadable", "The file could not be read. It may be damaged.")
    result: Reading | tuple[str, str] = msgpack.decode(reply, type=Reading | tuple[str, str])
    if isinstance(result, tuple):
        raise Refused(*result)
    return result


def reply_to(request: bytes) -> bytes:
    """The child's side."""
    asked = msgpack.decode(request, type=_Request)
    try:
        return msgpack.encode(read_deck(asked.data, asked.filename, kind=asked.kind, level=asked.level))
    except Refused as refusal:
        return msgpack.encode((refusal.code, refusal.message))
