"""After Dark, the token game for two consenting adults."""

from daresay.core.message import say
from daresay.core.policy import PRIVATE_ROOM
from daresay.core.rules import Rules
from daresay.games.after_dark import (
    consent,
    history,
    labels,
    legal,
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
    options_in=lambda game: game.options,
    selection=options.selection,
    start=rules.start,
    actions=legal.actions,
    apply=rules.apply,
    remembered=lambda game: game.remembered,
    rewind=consent.rewind,
    carry_over=consent.carry_over,
    decision=legal.decision,
    outcome=rules.outcome,
    backdrop=view.Backdrop(selector.WHEEL, state.WORTH, state.HIGHEST_COUNT),
    view=view.public,
    secret=view.secret,
    label=labels.label,
    cover=labels.cover,
    prompt=prompts.prompt,
    narrate=history.narrate,
    describe=options.describe,
    stand_ins=stand_ins.AfterDarkStandIns,
)
