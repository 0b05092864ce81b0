"""Playing through the pages, as people do."""

from random import Random

from playwright.sync_api import expect

expect.set_options(timeout=15_000)


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def rev(page):
    return int(page.locator("#inside[data-rev]").get_attribute("data-rev"))


def new_room(page, url, players, **more):
    """Make a room through the API, and open it as its host. Returns its address."""
    room = page.request.post(
        f"{url}/api/rooms", data={"game": "dare", "players": players, "start": True} | more
    ).json()
    page.goto(f"{url}/r/{room['code']}#token={room['token']}")
    page.wait_for_selector("#inside:not([hidden])")
    return page.url


def join(page, address, name):
    page.goto(address)
    page.get_by_label("Your name").fill(name)
    press(page, "Join the game")
    return page


def move(pages, random):
    """Click one action on any page, and wait until every page has the result."""
    before = rev(pages[0])
    page = next(page for page in pages if page.locator("[data-action]").count())
    controls = page.locator("[data-action]")
    controls.nth(0 if random.random() < 0.6 else random.randrange(controls.count())).click()
    if page.locator("[data-confirm]").count():
        page.locator("[data-confirm]").click()
    for each in pages:
        each.wait_for_selector(f"#inside[data-rev='{before + 1}']")


def play_until(pages, wanted):
    random = Random(0)
    while not wanted():
        move(pages, random)


def play_to_the_end(pages):
    play_until(pages, lambda: pages[0].locator("[data-scene=over]").count())
    for page in pages:
        expect(page.locator("[data-over]")).to_be_visible()
