import json

import pytest
from playwright.sync_api import expect

from daresay.decks import write_csv
from tests.support.chromium import TV
from tests.support.languages import english_in, made_up, made_up_cards, speaking_eo
from tests.support.pages import new_room, play_until, press, words_on
from tests.support.server import Server, run

PAGES = [
    "",
    "dare/new",
    "dare/rules",
    "after-dark/new",
    "after-dark/rules",
    "after-dark/cards",
    "dare/print",
    "truth-or-dare/new",
    "truth-or-dare/rules",
    "no-such-page",
]

# Where each piece of text starts on the screen, from the left.
PLACES = """(element, pieces) => pieces.map((piece) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode() && !texts.currentNode.data.includes(piece));
    const [range, at] = [new Range(), texts.currentNode.data.indexOf(piece)];
    range.setStart(texts.currentNode, at);
    range.setEnd(texts.currentNode, at + piece.length);
    return range.getBoundingClientRect().x;
})"""


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("eo")
    with Server(folder / "data", environment=speaking_eo(folder)) as server:
        yield server


@pytest.mark.parametrize("path", PAGES)
def test_no_english_is_left_on_a_page(device, translated, path):
    page = device(locale="eo")
    page.goto(f"{translated.url}/{path}")
    if path.endswith("new"):
        expect(page.locator("#estimate")).not_to_be_empty()
    assert english_in(words_on(page)) == []
    assert made_up("Play") in words_on(page) or made_up("Home") in words_on(page)
    page.errors[:] = [error for error in page.errors if "404" not in error]


def test_no_english_is_left_at_the_door_and_hello_names_the_language(device, translated):
    room = new_room(device(), translated.url, ["Ann", "Bo"])
    page, sent = device(locale="eo"), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(json.loads(frame))))
    page.goto(room)
    page.get_by_label(made_up("Your name")).fill("Ю")
    press(page, made_up("Join the game"))
    expect(page.get_by_text(made_up("You have knocked"))).to_be_visible()
    assert set(english_in(words_on(page))) == {room.rpartition("/")[2]}
    assert [frame["language"] for frame in sent if frame["type"] == "hello"] == ["eo"]


@pytest.mark.parametrize(
    ("game", "options"), [("dare", {"target": 3}), ("after-dark", {"pace": "quick"}), ("truth-or-dare", {})]
)
def test_no_english_is_left_in_a_room_from_its_lobby_to_its_end(device, translated, tmp_path, game, options):
    (tmp_path / f"{game}.csv").write_text(write_csv(made_up_cards()), encoding="utf-8")
    run(
        "deck",
        "import",
        tmp_path / f"{game}.csv",
        "--name",
        made_up(game) + "я",
        data_dir=translated.data_dir,
    )
    page, said = device(TV, locale="eo"), set()
    room = new_room(
        page,
        translated.url,
        ["Аня", "Боря"],
        game=game,
        options=options,
        decks=[made_up(game) + "я"],
        start=False,
    )

    def is_over():
        said.update(english_in(words_on(page)))
        return page.locator("[data-over]").count()

    play_until([page], is_over)
    press(page, made_up("Menu"))
    is_over()
    assert said <= {room.rpartition("/")[2], "http", "r"}


def reads_left_to_right(element, *pieces):
    places = element.evaluate(PLACES, pieces)
    return places == sorted(places)


@pytest.mark.parametrize(
    ("names", "card", "word", "left_to_right"),
    [
        (["محمد", "ليلى"], "{player}, hop!", "hop", True),
        (["محمد", "ليلى"], "{player} قف هنا!", "قف", False),
        (["Ann", "Bo"], "{player} قف هنا!", "قف", False),
    ],
    ids=["English with an Arabic name", "all Arabic", "Arabic with an English name"],
)
def test_a_card_runs_the_way_of_its_words_and_not_of_its_names(
    device, own_server, tmp_path, names, card, word, left_to_right
):
    kinds = ["question", "dare", "double_dare", "activity", "winner_question", "winner_dare"]
    answers = {"question": "Yes", "winner_question": "Yes"}
    cards = [{"kind": kind, "text": card, "answer": answers.get(kind, ""), "level": "kids"} for kind in kinds]
    (tmp_path / "own.json").write_text(json.dumps(cards))
    run("deck", "import", tmp_path / "own.json", data_dir=own_server.data_dir).check_returncode()
    page = device(TV)  # wide enough for one line
    new_room(page, own_server.url, names, decks=["own"])
    play_until([page], lambda: page.locator(".words").count())
    name = page.locator(".whose bdi").inner_text()
    assert reads_left_to_right(page.locator(".words"), name, word, "!") == left_to_right
    assert reads_left_to_right(page.locator(".words"), "!", word, name) != left_to_right


def test_a_prompt_a_label_and_history_that_start_with_an_arabic_name_run_left_to_right(device, server):
    page = device({"width": 1920, "height": 1080})
    new_room(page, server.url, ["محمد", "محمود"])
    play_until([page], lambda: page.locator("[data-action='vote:true']").count())
    assert reads_left_to_right(page.locator("[data-action='vote:true']"), "محم", "wins")
    assert reads_left_to_right(page.locator("#history li", has_text="rolled").last, "محم", "rolled")
    play_until([page], lambda: page.locator("[data-action=roll]").count())
    assert reads_left_to_right(page.locator("#prompt"), "محم", "roll")
