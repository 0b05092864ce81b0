"""A process that runs a command until its own input closes, as that does even when Daresay is killed.

A tunnel that outlived Daresay would publish whichever program next took its port.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

_PATIENCE_SECONDS = 0.5


def _end_with_the_input(child: subprocess.Popen[bytes]) -> None:
    os.read(0, 1)
    # Asked once, cloudflared waits half a minute for its guests. Asked again, it goes.
    for ask in (child.terminate, child.terminate, child.kill):
        ask()
        with suppress(subprocess.TimeoutExpired):
            child.wait(_PATIENCE_SECONDS)


def main(command: list[str]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):  # Daresay gets them too, and then closes the input
        signal.signal(number, lambda *_: None)
    try:
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(str(error))
    threading.Thread(target=_end_with_the_input, args=[child], daemon=True).start()
    child.wait()


if __name__ == "__main__":
    main(sys.argv[1:])
