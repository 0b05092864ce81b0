"""An offer's `group` is all that a screen needs to place it."""

from tests.support.wire import party


def groups(device):
    state = device.state
    return {
        each["id"]: each.get("group") for each in state["actions"] + state["tools"] + state["room"]["tools"]
    }


async def test_a_move_is_main_and_only_ones_own_leaving_is_in_the_menu(http, server):
    table = await party(http, server, ["Ann"], ["Bo"], ["Cy"])
    (mover,) = table.offered("roll")
    assert groups(mover)["roll"] == "main"
    removals = {id: group for id, group in groups(table[0]).items() if id.startswith("remove-player")}
    assert list(removals.values()) == ["leave", "remove", "remove"]


async def test_passing_over_leaves_the_menu_only_while_that_player_is_away(http, server):
    table = await party(http, server, ["Ann"], ["Bo"], ["Cy"])
    host = table[0]
    while host.actions or not table.offered("roll"):
        phone = next(each for each in table.devices if each.actions)
        await phone.act(phone.actions[0])
    (passing,) = [id for id in host.tools if id.startswith("pass-over")]
    assert groups(host)[passing] == "away"
    await table.offered("roll")[0].leave()
    await host.until(lambda state: not all(seat["here"] for seat in state["room"]["seats"]))
    assert groups(host)[passing] == "minor"


async def test_what_next_has_every_game_once(http, server):
    table = await party(http, server, ["Ann"], ["Bo"])
    await table[0].act("call-off")
    offered = [id for id, group in groups(table[0]).items() if group == "next"]
    assert offered == ["rematch", "choose-game:truth-or-dare", "choose-game:all-play", "end-night"]
    assert groups(table[1])["rematch"] is None
