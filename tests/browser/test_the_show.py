import pytest
from playwright.sync_api import expect

from tests.support.chromium import TV
from tests.support.pages import join, new_room, play_until, press

# A test machine has no loudspeaker or voice, so this notes what the page asks of them.
LISTENER = """
window.heard = { notes: 0, voices: [], buzzes: 0 };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { heard.notes++; start.call(this, at); };
window.SpeechSynthesisUtterance = class {};
speechSynthesis.getVoices = () => [
  { name: "cloud", lang: "en-GB", localService: false, default: true },
  { name: "local", lang: "en-GB", localService: true },
];
// As on iOS, nothing is spoken until an utterance has been made inside a tap.
let allowed = false;
speechSynthesis.speak = (words) => {
  allowed ||= window.event?.type === "click";
  if (allowed && words.volume !== 0) heard.voices.push(words.voice.name);
};
navigator.vibrate = () => heard.buzzes++;
"""


@pytest.fixture
def listening(device):
    def open_one(*size):
        page = device(*size)
        page.add_init_script(LISTENER)
        return page

    return open_one


def test_one_device_makes_the_noise_with_a_local_voice_until_it_is_muted(listening, server):
    tv = listening(TV)
    room = new_room(tv, server.url, [], start=False)
    pages = [tv, *(join(listening(), room, name) for name in ("Ann", "Bo"))]
    for page in pages:
        expect(page.locator(".gathering bdi")).to_have_count(2)
    press(tv, "Dare!")
    tv.wait_for_function("() => heard.notes > 8")  # the lobby's music
    play_until(pages, lambda: tv.locator(".card").count())
    assert tv.evaluate("heard.voices") == ["local"]
    play_until(pages, lambda: len(tv.evaluate("heard.voices")) >= 3)
    on_tv, *on_phones = [page.evaluate("heard") for page in pages]
    assert on_tv["notes"] > 0
    assert set(on_tv["voices"]) == {"local"}
    assert [(phone["notes"], phone["voices"], phone["buzzes"] > 0) for phone in on_phones] == [
        (0, [], True)
    ] * 2
    press(tv, "Sound")
    play_until(pages, lambda: tv.locator(".card.performing").count())
    play_until(pages, lambda: not tv.locator(".card").count())
    assert tv.evaluate("heard") == on_tv


def test_who_does_not_read_hears_the_card_and_then_the_choices_and_sees_pictures(listening, server):
    page = listening()
    page.add_init_script("""
        window.queued = [];
        window.SpeechSynthesisUtterance = function (text) { this.text = text; };
        speechSynthesis.speak = ({ text }) => queued.push(text);
        speechSynthesis.cancel = () => queued.length = 0;""")
    new_room(page, server.url, ["Tot", "Pip"], game="truth-or-dare", non_readers=["Tot", "Pip"])
    expect(page.locator("[data-action] svg")).to_have_count(2)
    page.locator("[data-action='choose:truth']").click()
    expect(page.locator("[data-action=done] svg")).to_be_visible()
    card, choices = page.evaluate("queued")
    assert card in page.locator(".card").text_content()
    assert choices.endswith(" tells the truth. Choose: Done or Skip.")


def test_after_dark_starts_silent(listening, server):
    page = listening()
    new_room(page, server.url, ["Ann", "Bo"], game="after-dark")
    play_until([page], lambda: page.locator(".words").count())
    assert page.evaluate("heard") == {"notes": 0, "voices": [], "buzzes": 0}


def test_die_pawn_and_card_play_in_order(device, server):
    page = device(still=False)
    page.add_init_script("""
        window.order = [];
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) {
          const part = [".die", ".pawns", ".card-place", ".stamp"].find((name) => this.closest(name));
          if (part && order.at(-1) !== part) order.push(part);
          return animate.apply(this, how);
        };""")
    new_room(page, server.url, ["Ann", "Bo"])
    press(page, "Roll the die")
    expect(page.locator(".card")).to_be_visible()
    assert page.evaluate("order") == [".die", ".pawns", ".card-place"]


def test_a_countdown_runs_out_though_the_clock_is_set_back_and_decides_nothing(device, server):
    page = device()
    page.clock.install()
    new_room(page, server.url, ["Ann", "Bo"], options={"target": 30})
    # Skipping the waits would put the countdown's clock forward too.
    play_until([page], lambda: page.get_by_role("timer").count(), wait=lambda _: None)
    expect(page.get_by_role("timer")).to_contain_text("Ready")
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 - 3600)
    page.clock.fast_forward(200_000)
    expect(page.get_by_role("timer")).to_have_text("Time’s up!")
    expect(page.locator("[data-action='vote:true']")).to_be_visible()


def test_twelve_pawns_keep_to_their_square_with_most_in_a_counted_pile(device, server):
    page = device(TV)
    new_room(page, server.url, [f"Player {number}" for number in range(12)])
    expect(page.locator(".pile")).to_have_text("+9")
    huddle, square = (page.locator(part).bounding_box() for part in (".pawns", "[data-square='0']"))
    assert huddle["width"] < 1.7 * square["width"]
    boxes = [pawn.bounding_box() for pawn in page.locator(".pawns path").all()]
    assert min(max(box["width"], box["height"]) for box in boxes) > 20
