"""Dare!, the board game of dice, trivia, dares and chips."""

from daresay.core import group_game
from daresay.core.message import say
from daresay.core.policy import OPEN_ROOM
from daresay.core.rules import PartyGame, Rules, Wording
from daresay.games.dare import (
    board,
    history,
    labels,
    legal,
    options,
    prompts,
    recap,
    rules,
    rungs,
    stand_ins,
    state,
    table,
    view,
)

RULES = DARE = Rules(
    name="dare",
    title=say("Dare!"),
    cards=options.CARDS,
    policy=OPEN_ROOM,
    seats=options.SEATS,
    state_type=state.State,
    stand_ins=stand_ins.DareStandIns,
    default_options=options.DEFAULTS,
    checked=options.checked,
    selection=group_game.selection,
    start=rules.start,
    actions=legal.actions,
    apply=rules.apply,
    decision=legal.decision,
    outcome=rules.outcome,
    rewind=table.rewind,
    backdrop=board.SQUARES,
    view=view.public,
    secret=view.secret,
    wording=Wording(
        label=labels.label,
        prompt=prompts.prompt,
        cover=labels.cover,
        narrate=history.narrate,
        describe=options.describe,
    ),
    party=PartyGame(
        adjust=table.adjust,
        performer=lambda game: game.performer,
        performance=view.performance,
        time_left=legal.time_left,
        timeout=legal.timeout,
        guest_kinds=("dare",),
        has_audience=True,
        has_teams=True,
        rungs=rungs.everyones,
        awards=recap.awards,
    ),
)
