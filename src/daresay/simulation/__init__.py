"""Stand-in players, who play the real rules so that a host can see how long a set-up lasts."""

from daresay.simulation.after_dark import AfterDarkStandIns
from daresay.simulation.dare import DareStandIns
from daresay.simulation.runs import StandIns

STAND_INS: dict[str, type[StandIns]] = {"dare": DareStandIns, "after-dark": AfterDarkStandIns}
