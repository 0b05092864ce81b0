/** Runs precompile.py in Pyodide, in the folder where the site is being built. */

import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("package/pyodide.mjs").href);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/work", ".");
pyodide.runPython(`
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, "/work/python")
from daresay.pocket.precompile import precompile

precompile(Path("/work/python"), Path("/work/package/python_stdlib.zip"), Path("/work"))
`);
