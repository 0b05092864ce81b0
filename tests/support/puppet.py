"""A browser in a process of its own, run by the system's Python, that answers one JSON command a line."""

import json
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import psutil

from tests.support.needs import need

_SYSTEM_PYTHON = "/usr/bin/python3"
_PATIENCE = 60


class Scripted:
    """What can be done with `run` and `load`."""

    errors = ()

    def open(self, url):
        self.run("window.left = true")
        self.load(url)
        self.until("!window.left && document.readyState === 'complete'")

    def until(self, expression):
        begun = time.monotonic()
        while not (found := self.run(expression)):
            waited = time.monotonic() - begun
            assert waited < _PATIENCE, (expression, self.errors, self.run("document.body.innerText"))
            time.sleep(min(0.05 + waited / 10, 0.5))  # asking takes CPU from what is being waited for
        return found

    def sees(self, css):
        return self.until(f"document.querySelector({css!r})?.getClientRects().length")


def kill_with_children(process):
    everyone = [process, *process.children(recursive=True)]
    for each in everyone:
        with suppress(psutil.NoSuchProcess):
            each.kill()
    psutil.wait_procs(everyone, timeout=1)


class Puppet(Scripted):
    def __init__(self, script, needs, environment, *arguments):
        trial = [_SYSTEM_PYTHON, "-I", "-c", needs]
        need(Path(_SYSTEM_PYTHON).exists() and not subprocess.run(trial).returncode, needs)
        words = [_SYSTEM_PYTHON, "-I", Path(__file__).with_name(script), *arguments]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self._process = psutil.Popen(words, env=environment, text=True, **pipes)

    def ask(self, *command):
        print(json.dumps(command), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline())
        self.errors = answer["errors"]
        return answer["value"]

    def load(self, url):
        self.ask("open", url)

    def run(self, expression):
        return self.ask("run", expression)

    def kill(self):
        kill_with_children(self._process)
