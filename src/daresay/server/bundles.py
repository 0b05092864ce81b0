"""A room's many scripts as one, and one more for each part that it fetches later, such as a game.

Each script becomes a function that returns its exports. It still runs once, when it is first imported.
This reads the few forms of `import` and `export` that our scripts use, and refuses any other.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from graphlib import TopologicalSorter

ROOM = "js/room/room.js"

_IMPORT = re.compile(r'^(import|export) (?:\{([^}]*)\} from )?"([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)
# Its importers must see it change, so it stays a variable of the whole bundle.
_VARIABLE = re.compile(r"^export let (\w+)", re.MULTILINE)
_LATER = re.compile(r'\bimport\("([^"]+)"\)')
_TYPES = re.compile(r"/\*\*.*?\*/", re.DOTALL)  # they are imported in comments


class Script:
    def __init__(self, name: str, source: str) -> None:
        self.name = name
        self.exports = [each[2] for each in _EXPORT.finditer(source)]
        self.variables: list[str] = _VARIABLE.findall(source)
        self.imports: dict[str, list[str]] = {}  # by script, each as "name" or "name as alias"
        for verb, names, path in _IMPORT.findall(source):
            wanted = re.findall(r"\w+(?: as \w+)?", names)
            self.imports.setdefault(self._at(path), []).extend(wanted)
            if verb == "export":
                self.exports += [each.split()[-1] for each in wanted]
        body = _IMPORT.sub("", _TYPES.sub("", source))
        self._body = _VARIABLE.sub(r"\1", _EXPORT.sub(r"\1", body))
        self.later = [self._at(path) for path in _LATER.findall(self._body)]
        if unread := re.search(r"^(import|export) .*", self._body, re.MULTILINE):
            raise ValueError(f"{name} cannot be bundled with the line: {unread[0]}")

    def body_in(self, bundle: str) -> str:
        """With its addresses leading from there."""
        body = _LATER.sub(lambda call: f'import("{_way(bundle, self._at(call[1]))}")', self._body)
        return body.replace("import.meta.url", f'new URL("{_way(bundle, self.name)}", import.meta.url).href')

    def _at(self, path: str) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(self.name), path))


def bundles(screens: Iterable[str], read: Callable[[str], str]) -> dict[str, str]:
    """What to serve in place of the room's script, the games' `screens`, and any that they import late."""
    script = cache(lambda name: Script(name, read(name)))
    needs: dict[str, list[str]] = {}
    entries = [ROOM, *screens]
    for entry in entries:
        needs[entry] = _needed_by(entry, script)
        entries += {later for name in needs[entry] for later in script(name).later}.difference(entries)
    uses = Counter(name for names in needs.values() for name in names)
    homes = {name: ROOM if uses[name] > 1 else entry for entry, names in needs.items() for name in names}
    return {entry: _bundle(entry, homes, script) for entry in entries}


def _needed_by(entry: str, script: Callable[[str], Script]) -> list[str]:
    """Scripts that import each other are refused."""
    graph: dict[str, list[str]] = {}
    waiting = [entry]
    for name in waiting:
        if name not in graph:
            graph[name] = list(script(name).imports)
            waiting += graph[name]
    return list(TopologicalSorter(graph).static_order())


def _bundle(entry: str, homes: dict[str, str], script: Callable[[str], Script]) -> str:
    links: set[tuple[str, str]] = set()  # what is imported for real, and from which bundle
    parts = []

    def label_of(name: str) -> str:
        label = "$" + re.sub(r"\W", "_", name)
        if homes[name] != entry:
            links.add((label, homes[name]))
        return label

    for each in (script(name) for name in sorted(homes) if homes[name] == entry):
        parts += [f"export let {variable};" for variable in each.variables]
        label = label_of(each.name)
        parts.append(f"export const {label} = () => {label}.exports ??= (() => {{")
        for source, wanted in each.imports.items():
            constants = []
            for item in wanted:
                if (name := item.split()[0]) in script(source).exports:
                    constants.append(item.replace(" as ", ": "))
                elif name not in script(source).variables:
                    raise ValueError(f"{each.name} imports {name}, which {source} does not export")
                elif homes[source] != entry or item != name:
                    links.add((item, homes[source]))
            parts.append(f"const {{ {', '.join(constants)} }} = {label_of(source)}();")
        parts += [each.body_in(entry), f"return {{ {', '.join(each.exports)} }};", "})();"]
    parts.append(f"export const {{ {', '.join(script(entry).exports)} }} = {label_of(entry)}();")
    imports = [f'import {{ {item} }} from "{_way(entry, home)}";' for item, home in sorted(links)]
    return "\n".join([*imports, *parts])


def _way(start: str, end: str) -> str:
    return "./" + posixpath.relpath(f"/{end}", f"/{posixpath.dirname(start)}")
