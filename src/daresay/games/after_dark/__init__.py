"""After Dark, the token game for two consenting adults."""

from daresay.core.message import say
from daresay.core.policy import PRIVATE_ROOM
from daresay.core.rules import Evenings, Rules, Wording
from daresay.games.after_dark import (
    consent,
    history,
    labels,
    legal,
    memory,
    options,
    prompts,
    rules,
    selector,
    stand_ins,
    state,
    view,
)

RULES = AFTER_DARK = Rules(
    name="after-dark",
    title=say("After Dark"),
    cards=options.CARDS,
    policy=PRIVATE_ROOM,
    seats=range(2, 3),
    state_type=state.State,
    default_options=options.DEFAULTS,
    checked=options.checked,
    selection=options.selection,
    start=rules.start,
    actions=legal.actions,
    apply=rules.apply,
    rewind=consent.rewind,
    decision=legal.decision,
    outcome=rules.outcome,
    backdrop=view.Backdrop(selector.WHEEL, state.WORTH, state.HIGHEST_COUNT),
    view=view.public,
    secret=view.secret,
    sole_reader=legal.sole_reader,
    stand_ins=stand_ins.AfterDarkStandIns,
    wording=Wording(
        label=labels.label,
        prompt=prompts.prompt,
        cover=labels.cover,
        narrate=history.narrate,
        describe=options.describe,
    ),
    evenings=Evenings(
        options_in=lambda game: game.options,
        changes=options.changes,
        carry_over=memory.carry_over,
        remembered=lambda game: game.remembered,
    ),
)
