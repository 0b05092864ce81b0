import re
import signal
from functools import partial

import pytest

from tests.support.server import Server
from tests.support.wire import everything_in, party


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
async def test_after_a_stop_a_closed_ballot_is_nowhere_on_the_disk_though_someone_sat_out(
    http, tmp_path, request, stop
):
    def ballots_on_disk():
        return re.findall(rb'"ballots":\{"', everything_in(tmp_path / "data"))

    # A shell may have started the tests with this signal ignored, and the server would inherit that.
    request.addfinalizer(partial(signal.signal, stop, signal.signal(stop, signal.default_int_handler)))
    with Server(tmp_path / "data") as server:
        table = await party(http, server, *[[name] for name in "ABCDE"], game="truth-or-dare")
        await table.reach("polling")
        for device in table.devices[:2]:
            await device.act(device.actions[0])
        await table[4].act(next(id for id in table[4].tools if id.startswith("sit-out")))
        assert ballots_on_disk()
        await table.play_until(lambda: table.game["phase"] != "polling")
        server.process.send_signal(stop)
        server.process.wait()
    assert not ballots_on_disk()
