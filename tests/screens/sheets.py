"""Contact sheets: many shots of one size in one picture, each with its name and its faults."""

from base64 import b64encode
from html import escape

from tests.screens.tour import PHONES

_STYLE = """
body { display: grid; grid-template-columns: repeat(var(--across), 1fr); gap: 8px; margin: 8px; }
body { background: #ddd; font: 14px sans-serif; overflow-wrap: anywhere; }
img { width: 100%; }
b { color: #c00; }
"""


def write_sheets(browser, shots, folder, title):
    """Returns their paths. Each shot is saved at its full size too, under `shots/`."""
    (folder / "shots").mkdir(parents=True, exist_ok=True)
    page, paths = browser.new_page(viewport={"width": 1980, "height": 400}), []
    for shot in shots:
        name = f"{title}-{shot.size}-{shot.scene}-{shot.view}".replace("/", "-").replace(" ", "-")
        (folder / "shots" / f"{name}.png").write_bytes(shot.picture)
    for size in sorted({shot.size for shot in shots}):
        across, down = (6, 2) if size in PHONES else (3, 4)
        cells = [_cell(shot) for shot in shots if shot.size == size]
        for number, first in enumerate(range(0, len(cells), across * down), 1):
            body = "".join(cells[first : first + across * down])
            page.set_content(f'<style>{_STYLE}</style><body style="--across: {across}">{body}')
            paths.append(folder / f"{title}-{size}-{number:02}.png")
            page.screenshot(path=paths[-1], full_page=True)
    page.close()
    return paths


def _cell(shot):
    faults = escape(", ".join(sorted({check for check, _ in shot.faults})))
    picture = f'<img src="data:image/png;base64,{b64encode(shot.picture).decode()}">'
    return f"<div>{shot.scene}: {shot.view} <b>{faults}</b><br>{picture}</div>"
