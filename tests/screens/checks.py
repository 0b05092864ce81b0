"""What a machine can see is wrong with a screen. Each fault is the name of a check, and what failed it."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

_FAULTS = Path(__file__).with_name("faults.js").read_text(encoding="utf-8").rstrip(";\n")
# Preloading would add inline styles, which the pages forbid.
_WCAG_AA = {
    "preload": False,
    "resultTypes": ["violations"],
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
}
_VIOLATIONS = """async (options) => (await axe.run(options)).violations
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => ["axe", `${id}: ${html.slice(0, 100)}`]))"""
_WITH_DOUBLE_TEXT = """() => {
    const page = document.documentElement;
    page.style.fontSize = "200%";
    const found = page.scrollWidth > innerWidth ? [["sideways scroll", "with text twice the size"]] : [];
    for (const move of [...document.querySelectorAll("[data-action]")].slice(0, 4)) {
        move.scrollIntoView({ block: "center" });
        const { x, y, width, height } = move.getBoundingClientRect();
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        if (!move.contains(hit) && !document.querySelector("dialog[open]"))
            found.push(["out of reach", `${move.textContent}, with text twice the size`]);
    }
    page.style.fontSize = "";
    for (const each of document.querySelectorAll("*")) each.scrollTop = 0;
    return found;
}"""


def layout_faults(page, *, can_scroll=True):
    is_phone = page.viewport_size["width"] < 700
    return page.evaluate(_FAULTS, {"isPhone": is_phone, "canScroll": can_scroll})


def axe_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate(_VIOLATIONS, _WCAG_AA)


def double_text_faults(page):
    return page.evaluate(_WITH_DOUBLE_TEXT)
