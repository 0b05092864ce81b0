"""Truth or Dare, the plain game for groups."""

from msgspec.structs import replace

from daresay.core import hosting
from daresay.core.message import say
from daresay.core.policy import OPEN_ROOM
from daresay.core.rules import Rules
from daresay.games.truth_or_dare import (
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

RULES = TRUTH_OR_DARE = Rules(
    name="truth-or-dare",
    title=say("Truth or Dare"),
    cards=options.CARDS,
    policy=replace(OPEN_ROOM, open_door=True),
    seats=state.SEATS,
    state_type=state.State,
    default_options=options.DEFAULTS,
    stand_ins=stand_ins.TruthOrDareStandIns,
    checked=options.checked,
    options_in=lambda game: game.options,
    selection=options.selection,
    start=rules.start,
    actions=legal.actions,
    apply=rules.apply,
    decision=legal.decision,
    outcome=rules.outcome,
    arrival=hosting.Arrive,
    departure=hosting.Leave,
    update=hosting.Update,
    unattended=legal.unattended,
    performance=view.performance,
    last_round=legal.last_round,
    guest_kinds=("truth", "dare"),
    private_topics=options.PRIVATE_TOPICS,
    rewind=table.rewind,
    view=view.public,
    secret=view.secret,
    label=labels.label,
    prompt=prompts.prompt,
    cover=labels.cover,
    narrate=history.narrate,
    describe=options.describe,
)
