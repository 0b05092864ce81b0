"""After Dark, the token game for two consenting adults."""

from daresay.core.message import say
from daresay.core.rules import Rules
from daresay.games.after_dark import labels, legal, options, rules, selector, stand_ins, state, view, wording

RULES = AFTER_DARK = Rules(
    name="after-dark",
    title=say("After Dark"),
    cards=options.CARDS,
    seats=range(2, 3),
    state_type=state.State,
    default_options=options.DEFAULTS,
    check_options=options.check,
    options_in=lambda game: game.options,
    selection=options.selection,
    start=rules.start,
    actions=legal.actions,
    apply=rules.apply,
    arrival=None,
    departure=None,
    decision=legal.decision,
    outcome=rules.outcome,
    backdrop=view.Backdrop(selector.WHEEL, state.WORTH, state.HIGHEST_COUNT),
    view=view.public,
    secret=view.secret,
    label=labels.label,
    cover=labels.cover,
    prompt=wording.prompt,
    narrate=wording.narrate,
    describe=options.describe,
    stand_ins=stand_ins.AfterDarkStandIns,
)
