import pytest

from tests.support.server import Server, run
from tests.support.third_game import with_hot_seat
from tests.support.wire import party, reopen


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    return with_hot_seat(tmp_path_factory.mktemp("package"))


async def test_it_plays_over_the_wire_through_a_restart_and_all_its_winners_score(
    http, tmp_path, environment
):
    with Server(tmp_path, environment=environment) as server:
        table = await party(http, server, ["Ann"], ["Bo"], ["Cy"], game="hot-seat")
        await table[0].act("answer:true")
        server.restart()
        table = await reopen(http, server, table.code, [device.token for device in table.devices])
        for device, id in ((1, "answer:true"), (0, "undo"), (1, "answer:false"), (2, "answer:true")):
            await table[device].act(id)
        assert [seat["wins"] for seat in table[0].state["room"]["seats"]] == [1, 0, 1]


def test_it_plays_in_the_terminal_with_no_picture_of_its_own_and_can_be_simulated(tmp_path, environment):
    played = run("play", "hot-seat", "Ann", "Bo", data_dir=tmp_path, typed="1\n" * 3, environment=environment)
    assert all(words in played.stdout for words in ("Dare ", "Bo sits.", "That was Hot Seat."))
    assert '"median":4' in run("simulate", "hot-seat", "--games", 5, "--json", environment=environment).stdout
