"""`daresay --share`, with a stand-in as the only `cloudflared` that it can find."""

import json
import os
import shlex
import sys
import time
from pathlib import Path

import psutil

from tests.support.server import Server

_STAND_IN = Path(__file__).with_name("stand_in_cloudflared.py")
RUN_THE_STAND_IN = f'exec {shlex.join([sys.executable, str(_STAND_IN)])} "$@"'


def wait_until(condition):
    while not condition():
        time.sleep(0.02)


class SharingServer(Server):
    def __init__(self, folder, *options, script=RUN_THE_STAND_IN, awaited="tunnel is open", **variables):
        (programs := folder / "bin").mkdir()
        if script:
            (programs / "cloudflared").write_text(f"#!/bin/sh\n{script}\n")
            (programs / "cloudflared").chmod(0o700)
        self._facts, self._awaited = folder / "facts.json", awaited
        environment = os.environ | {"PATH": str(programs), "STAND_IN_FACTS": str(self._facts)} | variables
        super().__init__(folder / "data", "--share", *options, environment=environment)

    def start(self):
        before = len(self.output)
        super().start()
        wait_until(lambda: self._awaited in self.output[before:] or self.process.poll() is not None)

    @property
    def tunnel(self):
        """Its `pid`, public `name`, the `port` that stands for that, and the `origin` that it leads to."""
        wait_until(lambda: self._facts.exists() and self._facts.read_text())
        return json.loads(self._facts.read_text())

    @property
    def edge(self):
        return f"http://127.0.0.1:{self.tunnel['port']}"

    def local(self, link):
        """Where a link for guests elsewhere leads in a test."""
        public = f"https://{self.tunnel['name']}"
        assert link.startswith(f"{public}/")
        return self.edge + link.removeprefix(public)

    def kill_the_tunnel(self):
        psutil.Process(self.tunnel["pid"]).kill()
