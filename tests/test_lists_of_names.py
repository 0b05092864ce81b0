import pytest

from daresay import locales


@pytest.mark.parametrize(
    ("names", "either", "listed"),
    [
        (["Ana", "Inés"], False, "Ana e Inés"),
        (["Inés", "Ana", "Hilda"], False, "Inés, Ana e Hilda"),
        (["Ana", "Hierro"], False, "Ana y Hierro"),
        (["Ana", "Yolanda"], False, "Ana y Yolanda"),
        (["Ana", "Óscar"], False, "Ana y Óscar"),
        (["Ana", "Óscar"], True, "Ana u Óscar"),
        (["Ana", "Inés"], True, "Ana o Inés"),
        (["Inés"], False, "Inés"),
    ],
)
def test_spanish_changes_its_last_word_before_the_same_sound(names, either, listed):
    assert locales.language("es").listed(names, either=either) == listed
