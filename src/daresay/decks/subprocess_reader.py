"""Reading in a child process, where a big file stalls no game and a crashing parser ends only itself."""

import asyncio
import sys

from msgspec import msgpack

from daresay.core.message import Message, say
from daresay.core.refusal import Refused
from daresay.decks import ImportOptions, Reading
from daresay.decks.text import clean

MAX_SECONDS = 15
# -P keeps a stray csv.py in the current folder from being imported.
_CHILD = (sys.executable, "-P", "-m", "daresay.decks")


async def read_deck_apart(data: bytes, filename: str, options: ImportOptions) -> Reading:
    """The same as `read_deck`, and also refused if reading crashes or takes too long."""
    request = msgpack.encode((data, clean(filename), options))
    pipe = asyncio.subprocess.PIPE
    child = await asyncio.create_subprocess_exec(*_CHILD, stdin=pipe, stdout=pipe, stderr=pipe)
    try:
        reply, _ = await asyncio.wait_for(child.communicate(request), MAX_SECONDS)
    except TimeoutError:
        reason = say("Reading the cards took longer than the limit of {most} seconds.", most=MAX_SECONDS)
        raise Refused("too_slow", reason) from None
    finally:
        if child.returncode is None:
            child.kill()
            await child.communicate()
    if child.returncode:
        raise Refused("unreadable", say("The cards could not be read. They may be damaged."))
    result: Reading | tuple[str, Message] = msgpack.decode(reply, type=Reading | tuple[str, Message])
    if isinstance(result, tuple):
        raise Refused(*result)
    return result
