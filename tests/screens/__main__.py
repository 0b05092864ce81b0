"""Brings up every page and every phase of every game, checks each, and writes contact sheets."""

import sys
from argparse import ArgumentParser
from fnmatch import fnmatch
from itertools import product
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.screens.scenes import CROWDS, LONG_NAMES, PAGES, ROOMS, SHORT_NAMES, headcount, phases_left_out
from tests.screens.sheets import write_sheets
from tests.screens.tour import SIZES, VIEWS, Tour
from tests.support.chromium import launch

LANGUAGES = ("en", "es", "de")
SCENES = [*PAGES, *ROOMS]


def arguments():
    parser = ArgumentParser("scripts/screens", description=__doc__, epilog=f"Scenes: {' '.join(SCENES)}")
    parser.add_argument("scenes", nargs="*", default=["*"], help="names, or patterns such as '*/lobby'")
    for name, all in (("size", SIZES), ("language", LANGUAGES), ("crowd", CROWDS), ("view", tuple(VIEWS))):
        parser.add_argument(f"--{name}", nargs="+", choices=all, default=all)
    parser.add_argument("--text", choices=("normal", "large", "largest"), default="normal", help="its size")
    parser.add_argument("--short-names", action="store_true", help="in place of names of 24 letters")
    parser.add_argument("--no-axe", action="store_true", help="leave out the slowest check")
    parser.add_argument("--no-sheets", action="store_true", help="only check")
    parser.add_argument("--out", type=Path, default=Path("screens"), help="the sheets' folder")
    asked = parser.parse_args()
    for pattern in asked.scenes:
        if not any(fnmatch(scene, pattern) for scene in SCENES):
            parser.error(f"no scene is called {pattern}; --help lists them")
    return asked


def new_with(crowd, crowds, scenes):
    """The scenes that an earlier crowd has not shown just the same."""

    def people(scene, crowd):
        return scene in ROOMS and headcount(ROOMS[scene], crowd)

    earlier = crowds[: crowds.index(crowd)]
    return [scene for scene in scenes if all(people(scene, crowd) != people(scene, each) for each in earlier)]


def main():
    asked = arguments()
    scenes = [scene for scene in SCENES if any(fnmatch(scene, pattern) for pattern in asked.scenes)]
    looked = faults = 0
    phases = set()
    with sync_playwright() as playwright:
        browser = launch(playwright) or sys.exit("No Chromium or Chrome was found.")
        for language, crowd in product(asked.language, asked.crowd):
            tour = Tour(
                language,
                crowd,
                asked.size,
                asked.view,
                axe_on=() if asked.no_axe else asked.view,
                names=SHORT_NAMES if asked.short_names else LONG_NAMES,
                with_pictures=not asked.no_sheets,
                phases=phases,
                text=asked.text,
            )
            shots = []
            for shot in tour.shots(browser, new_with(crowd, asked.crowd, scenes)):
                shots.append(shot)
                looked, faults = looked + 1, faults + len(shot.faults)
                if shot.faults:
                    print(language, crowd, shot, flush=True)
            if tour.with_pictures:
                print(*write_sheets(browser, shots, asked.out, f"{language}-{crowd}"), sep="\n")
    left_out = phases_left_out(phases) if scenes == SCENES else []
    for game, phase in left_out:
        print(f"No scene shows the phase {phase} of {game}.")
    print(f"{looked} screens, {faults} faults")
    return 1 if faults or left_out else 0


sys.exit(main())
