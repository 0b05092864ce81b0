import pytest

from daresay.core.refusal import Refused
from daresay.core.text_input import player_names


@pytest.mark.parametrize(
    "name", ["李小龙", "محمد", "Zoë 🎉", "<b>Al</b>", "[red]Di", "👨‍👩‍👧‍👦" * 4, "श्रीलक्ष्मी", "x" * 24]
)
def test_a_name_in_any_script_stays_as_typed(name):
    assert player_names([f" {name} "]) == (name,)


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("", "blank"),
        (" \t", "blank"),
        ("\u200b\u3164", "blank"),
        ("x" * 25, "at most 24"),
        ("e" + "\u0301" * 500, "at most 24"),
        ("a\nb", "line breaks"),
        ("\x1b[2J", "control characters"),
        ("\u202eevil", "control characters"),
        ("sam ", "already a player called sam"),
        ("ＳＡＭ", "already"),
        ("S\u200dam", "already"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(name, why):
    with pytest.raises(Refused, match=why):
        player_names([name], taken=["Sam"])
