"""Truth or Dare, the plain game for groups."""

from msgspec.structs import replace

from daresay.core import group_game
from daresay.core.message import say
from daresay.core.policy import OPEN_ROOM
from daresay.core.rules import PartyGame, Rules, Wording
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
    who_said_it,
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
    selection=options.selection,
    start=rules.start,
    actions=legal.actions,
    apply=rules.apply,
    decision=legal.decision,
    outcome=rules.outcome,
    rewind=table.rewind,
    view=view.public,
    secret=view.secret,
    wording=Wording(
        label=labels.label,
        prompt=prompts.prompt,
        cover=lambda game, person: group_game.show_the_secret(game.name(person)),
        narrate=history.narrate,
        describe=options.describe,
        undo_warning=table.undo_warning,
    ),
    party=PartyGame(
        adjust=table.adjust,
        performer=legal.performer,
        performance=view.performance,
        time_left=legal.time_left,
        timeout=legal.timeout,
        guest_kinds=("truth", "dare", "most_likely"),
        variants=(options.ALL_PLAY,),
        awards=view.awards,
        lobby_notes=who_said_it.lobby_notes,
    ),
)
