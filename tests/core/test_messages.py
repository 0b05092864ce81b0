import msgspec
import pytest

from daresay.core.message import Message, say, say_count, verbatim
from tests.support.cards import card


@pytest.mark.parametrize(
    ("message", "english"),
    [
        (say("{names} won.", names=("Ann", "Bo", "Cy")), "Ann, Bo and Cy won."),
        (say("Pick {names:or}.", names=("Ann", say("the host"))), "Pick Ann or the host."),
        (say_count("{count} chip", "{count} chips", 1), "1 chip"),
        (say_count("{count} chip", "{count} chips", 5000), "5,000 chips"),
        (say("{name} rolled.", name="{0.__class__} %s"), "{0.__class__} %s rolled."),
        (verbatim("{as} it was"), "{as} it was"),
    ],
)
def test_a_message_becomes_words_and_survives_saving(message, english):
    assert str(message) == english
    assert msgspec.json.decode(msgspec.json.encode(message), type=Message) == message


def test_a_right_to_left_name_is_isolated_in_sentences_and_cards():
    assert str(say("{name} rolled.", name="محمد")) == "\u2068محمد\u2069 rolled."
    assert card("dare", "{player}, hop to {other}.").read("محمد", "Zoë") == "\u2068محمد\u2069, hop to Zoë."
