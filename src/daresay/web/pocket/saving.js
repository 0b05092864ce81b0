/** Saving to a file. */

import { h } from "../js/lib/dom.js";
import { cannotDownload, Refused, root } from "../js/lib/requests.js";
import { fileIn, share } from "../js/lib/share-sheet.js";

/**
 * @param {string} path
 * @param {object} proof
 */
export async function saveToFile(path, proof = {}) {
  const response = await fetch(`${root}/api/${path}`, { method: "POST", body: JSON.stringify(proof) });
  if (!response.ok) throw new Refused("not_saved", (await response.json()).message);
  const file = await fileIn(response);
  if (cannotDownload) return share(file);
  const address = URL.createObjectURL(file);
  h("a", { href: address, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
