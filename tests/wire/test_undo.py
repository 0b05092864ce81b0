from tests.support.wire import party, reopen


async def test_a_player_takes_back_their_own_last_move_only_if_it_revealed_nothing(http, server):
    table = await party(http, server, ["Host"], ["Ann"], ["Bo"], start=False)
    await table[0].act("watch:host:true")
    await table[0].act("start")
    (mover,) = table.offered("roll")
    await mover.act("roll")
    assert "undo" not in mover.tools
    await table.reach("daring")
    before, (dared,) = table.game, table.offered("refuse")
    await dared.act("refuse")
    assert [device for device in table.devices[1:] if "undo" in device.tools] == [dared]
    await dared.act("undo")
    assert table.game == before
    assert table[0].state["view"]["history"][-1].endswith("took back a move.")


async def test_the_host_goes_further_even_after_a_restart_and_the_same_luck_comes_back(http, own_server):
    table = await party(http, own_server, ["Ann", "Bo"])
    played = []
    for _ in range(45):
        played.append((table.game, table[0].actions[0]))
        await table[0].act(table[0].actions[0])
    end = table.game
    own_server.restart()
    table = await reopen(http, own_server, table.code, [table[0].token])
    for _ in range(20):
        await table[0].act("undo")
    assert "undo" not in table[0].tools
    start = next(index for index, (game, _) in enumerate(played) if game == table.game)
    for _, id in played[start:]:
        await table[0].act(id)
    assert table.game == end


async def test_in_after_dark_both_must_agree(http, server):
    table = await party(http, server, ["Ann"], ["Bo"], game="after-dark")
    await table.reach("choosing")
    before = table.game
    await table.offered("choose:truth")[0].act("choose:truth")
    await table[0].act("ask-undo")
    await table[0].tap("undo")
    assert (await table[0].refusal())["code"] == "not_now"
    await table[1].act("decline-undo")
    assert table.game != before
    await table[0].act("ask-undo")
    await table[1].act("undo")
    assert table.game == before
