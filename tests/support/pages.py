"""Playing through the pages, as people do."""

from random import Random

from playwright.sync_api import expect

PATIENCE = 15_000
expect.set_options(timeout=PATIENCE)

FORWARD = """() => {
    if (!window.skipped) {
        const now = performance.now.bind(performance);
        window.skipped = { time: 0 };
        performance.now = () => now() + skipped.time;
    }
    skipped.time += 800;
}"""
_SKIP_THE_WAIT = f"""async () => {{
    while (document.querySelector("[aria-disabled]")) {{
        ({FORWARD})();
        await new Promise((later) => setTimeout(later, 20));
    }}
}}"""
_READ_IT = f"(control) => control.hasAttribute('aria-disabled') && ({FORWARD})()"

_WORDS = """() => {
    const copy = document.documentElement.cloneNode(true);
    for (const code of copy.querySelectorAll("script, style, [translate=no]")) code.remove();
    const told = ["aria-label", "title", "placeholder", "alt"].flatMap((name) =>
        [...copy.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)));
    const drawn = [...document.querySelectorAll("*")].flatMap((element) =>
        ["::before", "::after"].map((part) => getComputedStyle(element, part).content.match(/".*"/)?.[0]));
    for (const block of copy.querySelectorAll(":not(.logo *)")) block.append(" ");
    return [copy.textContent, ...told, ...drawn].join(" ");
}"""


def words_on(page):
    """All that a page says or could say: its text, hidden or not, its labels and its CSS content."""
    return page.evaluate(_WORDS)


def press(page, name):
    control = page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first
    control.evaluate(_READ_IT)
    control.click()


def rev(page):
    return int(page.locator("#inside[data-rev]").get_attribute("data-rev"))


def new_room(page, url, players, **more):
    """Make a room through the API, and open it as its host. Returns its address."""
    room = page.request.post(
        f"{url}/api/rooms", data={"game": "dare", "players": players, "start": True} | more
    ).json()
    page.token = room["token"]
    page.goto(f"{url}/r/{room['code']}#token={room['token']}")
    page.wait_for_selector("#inside:not([hidden])")
    return page.url


def join(page, address, name):
    page.goto(address)
    page.get_by_label("Your name").fill(name)
    press(page, "Join the game")
    return page


def skip_the_wait(page):
    """Put the page's clock forward until its buttons are ready, as if someone had read them."""
    page.evaluate(_SKIP_THE_WAIT)


def move(pages, random, wait=skip_the_wait):
    """Click one action on any page, and wait until every page has the result."""
    before = rev(pages[0])
    page = next(page for page in pages if page.locator("[data-action]").count())
    if wait is skip_the_wait:
        page.locator("#stage").dispatch_event("pointerdown")  # skips the show
    wait(page)
    if page.locator("[data-action=write]").count():
        page.locator("#actions").get_by_role("textbox").fill(f"Answer {before}")
    controls = page.locator("[data-action]")
    controls.nth(0 if random.random() < 0.6 else random.randrange(controls.count())).click()
    if page.locator("[data-confirm]").count():
        wait(page)
        page.locator("[data-confirm]").click()
    for each in pages:
        each.wait_for_selector(f"#inside[data-rev='{before + 1}']")


def play_until(pages, wanted, wait=skip_the_wait):
    random = Random(0)
    while not wanted():
        move(pages, random, wait)


def play_to_the_end(pages):
    play_until(pages, lambda: pages[0].locator("[data-scene=over]").count())
    for page in pages:
        expect(page.locator("[data-over]")).to_be_visible()
