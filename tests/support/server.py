"""The real `daresay` command, in a process of its own on 127.0.0.1."""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COMMAND = [sys.executable, "-m", "daresay"]
_LUCKY = [sys.executable, "-P", Path(__file__).with_name("lucky.py")]


def run(*words, data_dir=None, typed=None, language="en", environment=os.environ, timeout=90):
    environment = (
        environment
        | {"COLUMNS": "120", "LANGUAGE": language}
        | ({"DARESAY_DATA_DIR": str(data_dir)} if data_dir else {})
    )
    return subprocess.run(
        [*COMMAND, *map(str, words)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=environment,
        timeout=timeout,
    )


class Process:
    """A server that says its port, and then how to stop it."""

    def __init__(self, words, environment=None):
        self.words, self.environment = words, environment
        self._log = tempfile.NamedTemporaryFile("a+", encoding="utf-8")  # noqa: SIM115

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        output = self.output
        self._log.close()
        assert "Traceback" not in output, output

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        return Path(self._log.name).read_text(encoding="utf-8", errors="ignore")

    def start(self):
        before = len(self.output)
        words = list(map(str, self.words))
        self.process = subprocess.Popen(words, stdout=self._log, stderr=self._log, env=self.environment)
        while "Ctrl-C" not in (said := self.output[before:]):
            assert self.process.poll() is None, said
            time.sleep(0.02)
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", said)[1])

    def kill(self):
        self.process.kill()
        self.process.wait()


class Server(Process):
    def __init__(self, data_dir, *options, environment=None):
        self.data_dir = data_dir
        command = _LUCKY if "DARESAY_TEST_NAME_FILE" in os.environ else COMMAND  # a benchmark has none
        words = [*command, "serve", "--host", "127.0.0.1", "--data-dir", data_dir, *options, "--port", 0]
        super().__init__(words, environment)

    def restart(self):
        """As after `kill -9`, on the same port."""
        self.kill()
        self.words[-1] = self.port
        self.start()
