from tests.support.pages import play_to_the_end, press
from tests.support.server import Server
from tests.support.third_game import with_hot_seat


def test_it_is_on_the_home_page_and_plays_to_the_end(device, tmp_path):
    with Server(tmp_path / "data", environment=with_hot_seat(tmp_path)) as server:
        page = device()
        page.goto(server.url)
        press(page, "Play Hot Seat")
        for number, name in enumerate(["Ann", "Bo"], 1):
            page.get_by_label(f"Player {number}").fill(name)
        press(page, "Start the game")
        play_to_the_end([page])
        page.close()
