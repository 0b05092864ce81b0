"""Dare!, the board game of dice, trivia, dares and chips."""

from daresay.core.message import say
from daresay.core.rules import Rules
from daresay.games.dare import actions, board, labels, legal, options, rules, stand_ins, state, view, wording

RULES = DARE = Rules(
    name="dare",
    title=say("Dare!"),
    cards=options.CARDS,
    seats=state.SEATS,
    state_type=state.State,
    default_options=options.DEFAULTS,
    check_options=options.check,
    options_in=lambda game: game.options,
    selection=options.selection,
    start=rules.start,
    actions=legal.actions,
    apply=rules.apply,
    arrival=actions.Arrive,
    departure=actions.Leave,
    decision=legal.decision,
    outcome=rules.outcome,
    backdrop=board.SQUARES,
    view=view.public,
    secret=view.secret,
    label=labels.label,
    cover=labels.cover,
    prompt=wording.prompt,
    narrate=wording.narrate,
    describe=options.describe,
    stand_ins=stand_ins.DareStandIns,
)
