"""What is said for someone who does not read."""

from tests.support.wire import party


def said(table):
    return [device.state["view"].get("aloud") for device in table.devices]


async def test_the_tv_alone_says_a_non_readers_move_and_its_choices(http, server):
    options = {"table_rounds": "none"}
    table = await party(
        http, server, [], ["Mum"], ["Tot"], game="truth-or-dare", options=options, start=False
    )
    await table[2].act("mark:tot", reads=False)
    await table[0].act("start")
    await table.play_until(lambda: "choose:truth" in table[1].actions)
    assert said(table) == [None] * 3
    await table.play_until(lambda: "choose:truth" in table[2].actions)
    assert said(table) == ["Tot, truth or dare? Choose: Truth or Dare.", None, None]
    await table[2].act("choose:dare")
    assert said(table) == ["Tot takes the dare. Choose: Done or Skip.", None, None]


async def test_a_non_reader_is_named_when_the_turn_is_anothers(http, server):
    table = await party(http, server, ["Mum"], ["Tot"], start=False, options={"target": 30})
    await table[1].act("mark:tot", reads=False)
    await table[0].act("start")
    await table.play_until(lambda: "roll" in table[1].actions)
    assert said(table) == ["Tot, your turn to roll! Press: Roll the die.", None]
    await table.play_until(lambda: "vote:true" in table[1].actions)
    assert said(table) == ["Tot: Watch Mum, then vote. Choose: Done or Not done.", None]
