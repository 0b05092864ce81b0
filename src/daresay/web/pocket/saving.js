/** Saving to a file. */

import { h } from "../js/lib/dom.js";
import { Refused, root } from "../js/lib/requests.js";

/**
 * @param {string} path
 * @param {object} proof
 */
export async function saveToFile(path, proof = {}) {
  const response = await fetch(`${root}/api/${path}`, { method: "POST", body: JSON.stringify(proof) });
  if (!response.ok) throw new Refused("not_saved", (await response.json()).message);
  const name = response.headers.get("Content-Disposition")?.split("'").pop();
  const address = URL.createObjectURL(await response.blob());
  h("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
