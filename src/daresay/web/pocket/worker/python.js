/** Starting Python, with Daresay and this browser's saves in it. */

import { nameOf } from "../settings.js";
import { keeper, storedFiles } from "./files.js";
import { kept } from "./release.js";

/** @import { Release } from "./types.js" */

const FOLDER = "/data";

/**
 * @param {string} root
 * @param {Release} release
 * @param {(options: object) => Promise<any>} loadPyodide
 * @returns {Promise<any>} The `Pocket` of pocket/app.py.
 */
export async function startPython(root, release, loadPyodide) {
  // A worker's own fetches do not come to it, and Pyodide fetches its parts.
  const fromNetwork = fetch;
  self.fetch = async (address, ...how) =>
    (await kept(root, release, String(address))) ?? fromNetwork(address, ...how);
  const prefix = nameOf(root, "file ");
  const [pyodide, app, stored] = await Promise.all([
    loadPyodide({
      indexURL: `${root}/${release.pyodide}`,
      stdLibURL: `${location.origin}${root}/${release.stdlib}`,
    }),
    fetch(`${root}/${release.app}`).then((response) => response.arrayBuffer()),
    storedFiles(prefix),
  ]);
  const memory = pyodide.FS;
  pyodide.unpackArchive(app, "zip", { extractDir: "/app" });
  memory.mkdirTree(`${FOLDER}/private`, 0o700);
  for (const [path, bytes] of stored) memory.writeFile(path, bytes);
  const keep = keeper(prefix, memory, stored);
  pyodide.runPython("import sys; sys.path.insert(0, '/app')");
  const pocket = pyodide
    .pyimport("daresay.pocket.app")
    .Pocket(FOLDER, root, release.version, pyodide.toPy(release.games), keep);
  // Opening may have migrated them.
  const files = [
    ...memory.readdir(`${FOLDER}/private`).map((/** @type {string} */ name) => `private/${name}`),
    "daresay.sqlite3",
  ];
  for (const file of files.filter((name) => name.endsWith(".sqlite3"))) {
    const cause = await keep(`${FOLDER}/${file}`);
    if (cause) throw new Error(cause);
  }
  return pocket;
}
