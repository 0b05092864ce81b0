"""Dare!, the board game of dice, trivia, dares and chips."""

from daresay.core import hosting
from daresay.core.message import say
from daresay.core.policy import OPEN_ROOM
from daresay.core.rules import Rules
from daresay.games.dare import (
    actions,
    board,
    history,
    labels,
    legal,
    options,
    prompts,
    rules,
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
    default_options=options.DEFAULTS,
    checked=options.checked,
    options_in=lambda game: game.options,
    selection=options.selection,
    start=rules.start,
    actions=legal.actions,
    apply=rules.apply,
    arrival=hosting.Arrive,
    joining=actions.Join,
    teams=lambda chosen: chosen.teams,
    performance=view.performance,
    last_round=legal.last_round,
    departure=hosting.Leave,
    update=hosting.Update,
    guest_kinds=("dare",),
    rewind=table.rewind,
    carry_over=table.carry_over,
    decision=legal.decision,
    outcome=rules.outcome,
    backdrop=board.SQUARES,
    view=view.public,
    secret=view.secret,
    label=labels.label,
    cover=labels.cover,
    prompt=prompts.prompt,
    narrate=history.narrate,
    describe=options.describe,
    stand_ins=stand_ins.DareStandIns,
)
