/** Starting Python, with Daresay and this browser's saves in it. */

import { nameOf } from "../settings.js";
import { keeper, storedFiles } from "./files.js";

/** @import { ReleaseFiles } from "./release.js" */
/** @import { Release } from "./types.js" */

const FOLDER = "/data";

/**
 * @param {string} root
 * @param {Release} release
 * @param {ReleaseFiles} files
 * @param {(options: object) => Promise<any>} loadPyodide
 * @returns {Promise<any>} The `Pocket` of pocket/app.py.
 */
export async function startPython(root, release, files, loadPyodide) {
  // Pyodide would wait for ever for a part that does not come.
  const parts = [release.app, release.stdlib, `${release.pyodide}pyodide.asm.wasm`];
  const [app] = await Promise.all(parts.map((part) => files.get(`${root}/${part}`)));
  // A worker's own fetches do not come to it, and Pyodide fetches its parts.
  self.fetch = (address) => files.get(new URL(String(address), location.href).pathname);
  const prefix = nameOf(root, "file ");
  const [pyodide, archive, stored] = await Promise.all([
    loadPyodide({
      indexURL: `${root}/${release.pyodide}`,
      stdLibURL: `${location.origin}${root}/${release.stdlib}`,
    }),
    app.arrayBuffer(),
    storedFiles(prefix),
  ]);
  const memory = pyodide.FS;
  pyodide.unpackArchive(archive, "zip", { extractDir: "/app" });
  memory.mkdirTree(`${FOLDER}/private`, 0o700);
  for (const [path, bytes] of stored) memory.writeFile(path, bytes);
  const keep = keeper(prefix, memory, stored);
  pyodide.runPython("import sys; sys.path.insert(0, '/app')");
  const pocket = pyodide
    .pyimport("daresay.pocket.app")
    .Pocket(FOLDER, root, release.version, pyodide.toPy(release.games), keep);
  // Opening may have migrated them.
  const saves = [
    ...memory.readdir(`${FOLDER}/private`).map((/** @type {string} */ name) => `private/${name}`),
    "daresay.sqlite3",
  ];
  for (const file of saves.filter((name) => name.endsWith(".sqlite3"))) {
    const cause = await keep(`${FOLDER}/${file}`);
    if (cause) throw new DOMException(cause, cause);
  }
  await pocket.list_strays();
  return pocket;
}
