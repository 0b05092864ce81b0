"""Bundled scripts behave as the modules that they were."""

import subprocess

import pytest

from daresay.server.bundles import ROOM, bundles

SCRIPTS = {
    ROOM: """import { count, count as again, raise } from "../lib/count.js";
import { later } from "../lib/later.js";
const own = "room";
raise();
console.log("first");
later().then(({ show, twice }) => console.log(own, count, again, show(), twice(2)));
import("../../games/two/screen.js");
""",
    "js/lib/count.js": "export let count = 0;\nexport function raise() {\n  count++;\n}\n",
    "js/lib/later.js": """/** @type {() => Promise<import("./types.js").Game>} */
export const later = () => import("../../games/one/screen.js");
""",
    "js/lib/shared.js": """console.log(import.meta.url.split("/").slice(-3).join("/"));
export const twice = (number) => 2 * number;
""",
    "games/one/screen.js": """import { count as now, raise } from "../../js/lib/count.js";
export { twice } from "../../js/lib/shared.js";
const own = "game";
export const show = () => (raise(), `${own} ${now}`);
""",
    "games/two/screen.js": 'import "../../js/lib/shared.js";\n',
}


def test_they_share_variables_keep_their_own_names_and_run_once(program, tmp_path):
    bundled = bundles([], SCRIPTS.__getitem__)
    assert bundled.keys() == {ROOM, "games/one/screen.js", "games/two/screen.js"}
    for folder, scripts in ((tmp_path / "apart", SCRIPTS), (tmp_path / "bundled", bundled)):
        for name, script in (scripts | {"package.json": '{"type": "module"}'}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(script)
        said = subprocess.check_output([program("node"), folder / ROOM], text=True)
        assert said == "first\njs/lib/shared.js\nroom 1 1 game 2 4\n"


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("export default 1;", "cannot be bundled with the line: export default"),
        ('import * as all from "../lib/count.js";', "cannot be bundled with the line: import"),
        ('import { lower } from "../lib/count.js";', "imports lower, which js/lib/count.js does not export"),
        ('import "./room.js";', "cycle"),
    ],
)
def test_what_cannot_be_bundled_is_refused(script, why):
    with pytest.raises(ValueError, match=why):
        bundles([], (SCRIPTS | {ROOM: script}).__getitem__)
