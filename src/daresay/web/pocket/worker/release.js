/** A version's files: fetched whole or not at all, and then never from the network again. */

import { nameOf } from "../settings.js";

/** @import { Release } from "./types.js" */

const AT_ONCE = 6;

/**
 * @param {string} root
 * @param {Release} release
 * @param {(share: number) => void} onProgress
 */
export async function download(root, { version, files }, onProgress) {
  const name = nameOf(root, `version ${version}`);
  const cache = await caches.open(name);
  const total = files.reduce((sum, [, size]) => sum + size, 0);
  const waiting = [...files];
  let done = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    done += bytes;
    onProgress(done / total);
  };
  async function work() {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const [path, size, hash] = file;
      const address = `${root}/${path}`;
      // What is in a folder never changes, since the folder is named for it.
      const kept = path.includes("/") && (await caches.match(address));
      if (kept) count(size);
      await cache.put(address, kept || (await checked(address, hash, count)));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

/**
 * @param {string} address
 * @param {string} hash
 * @param {(bytes: number) => void} count
 */
async function checked(address, hash, count) {
  const response = await fetch(address, { cache: "no-cache" });
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    count(part.value.length);
  }
  const body = await new Blob(parts).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  if (btoa(String.fromCharCode(...digest)) !== hash) throw new Error(`${address} is not this version's`);
  const type = address.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type");
  return new Response(body, { headers: { "Content-Type": type ?? "" } });
}

/**
 * @param {string} root
 * @param {Release} release
 */
export async function dropOthers(root, { version }) {
  const prefix = nameOf(root, "version ");
  for (const name of await caches.keys())
    if (name.startsWith(prefix) && name !== prefix + version) await caches.delete(name);
}

/**
 * @param {string} root
 * @param {Release} release
 * @param {string} address
 */
export function kept(root, { version }, address) {
  return caches.match(address, { cacheName: nameOf(root, `version ${version}`), ignoreSearch: true });
}
