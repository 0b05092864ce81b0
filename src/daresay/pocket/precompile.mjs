/** Runs precompile.py in Pyodide, in the folder where the site is being built. */

import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("package/pyodide.mjs").href);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/build", ".");
pyodide.runPython(`
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, "/build/python")
from daresay.pocket.precompile import precompile

precompile(Path("/build/python"), Path("/build/package/python_stdlib.zip"), Path("/build"))
`);
