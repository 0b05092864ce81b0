/** A version's files. Each is checked and kept, and comes from the network again only if it has been lost. */

import { nameOf } from "../settings.js";

/** @import { Listed, Release } from "./types.js" */

const AT_ONCE = 6;
/** On a weak signal a request may never end, and would hold up every later try. */
const LONGEST_SILENCE = 30_000;
const fromNetwork = fetch.bind(self); // python.js replaces it

/** @param {string} path Whether a page is broken without it. */
export function isVital(path) {
  return !/\.(png|svg|ttf|webmanifest)$/.test(path);
}

/** A file is neither kept nor to be had. */
export class Lost extends Error {}

export class ReleaseFiles {
  #prefix;
  #version;
  #name;
  /** @type {Map<string, Listed>} By address. */
  #listed;

  /**
   * @param {string} root
   * @param {Release} release
   */
  constructor(root, { version, files }) {
    this.#prefix = nameOf(root, "version ");
    this.#version = version;
    this.#name = this.#prefix + version;
    this.#listed = new Map(files.map((file) => [`${root}/${file[0]}`, file]));
  }

  /** @param {string} address */
  has(address) {
    return this.#listed.has(address);
  }

  /** @param {string} address */
  isOfAnotherVersion(address) {
    return (
      !this.has(address) && this.has(address.replace(/(?<=\/static\/)[0-9a-f]{12}(?=\/)/, this.#version))
    );
  }

  /** @param {string} address */
  async get(address) {
    return (await caches.match(address, { cacheName: this.#name })) ?? this.#fetch(address, () => {});
  }

  /** The addresses of those that are not kept. Any site at this host name can empty our cache. */
  async missing() {
    const keys = await (await caches.open(this.#name)).keys();
    const kept = new Set(keys.map(({ url }) => new URL(url).pathname));
    return [...this.#listed.keys()].filter((address) => !kept.has(address));
  }

  /**
   * Goes on from where the last download stopped.
   * @param {(share: number) => void} onProgress
   */
  async download(onProgress) {
    const sizes = new Map([...this.#listed].map(([address, [, size]]) => [address, size]));
    const total = sum(sizes);
    for (let waiting = await this.missing(); waiting.length; waiting = await this.missing()) {
      const come = new Map(
        [...sizes].map(([address, size]) => [address, waiting.includes(address) ? 0 : size]),
      );
      const work = async () => {
        for (const address of queue) {
          /** @param {number} bytes */
          const count = (bytes) => onProgress(sum(come.set(address, bytes)) / total);
          await this.#fetch(address, count);
          count(sizes.get(address) ?? 0);
        }
      };
      const queue = waiting.values();
      for (const result of await Promise.allSettled(Array.from({ length: AT_ONCE }, work)))
        if (result.status === "rejected") throw result.reason;
    }
  }

  async dropOtherVersions() {
    for (const name of await this.#ourCaches()) if (name !== this.#name) await caches.delete(name);
  }

  async #ourCaches() {
    return (await caches.keys()).filter((name) => name.startsWith(this.#prefix));
  }

  /**
   * From the nearest place that has these very bytes: an earlier version, the browser's own cache or the host.
   * @type {(address: string, count: (bytes: number) => void) => Promise<Response>}
   */
  async #fetch(address, count) {
    /** @type {((signal: AbortSignal) => Promise<Response | undefined>)[]} */
    const places = [
      ...(await this.#ourCaches()).map((cacheName) => () => caches.match(address, { cacheName })),
      (signal) => fromNetwork(address, { cache: "force-cache", signal }),
      (signal) => fromNetwork(address, { cache: "reload", signal }),
    ];
    const listed = /** @type {Listed} */ (this.#listed.get(address));
    for (const place of places) {
      const request = new AbortController();
      const wait = () => setTimeout(() => request.abort(), LONGEST_SILENCE);
      let silence = wait();
      /** @param {number} bytes */
      const heard = (bytes) => {
        clearTimeout(silence);
        silence = wait();
        count(bytes);
      };
      const file = await place(request.signal)
        .then((response) => response && checked(response, listed, heard))
        .catch(() => null);
      clearTimeout(silence);
      if (!file) continue;
      await (await caches.open(this.#name)).put(address, file.clone());
      return file;
    }
    throw new Lost(address);
  }
}

/** @param {Map<string, number>} sizes */
function sum(sizes) {
  return [...sizes.values()].reduce((total, size) => total + size, 0);
}

/** @type {(response: Response, file: Listed, count: (bytes: number) => void) => Promise<Response | null>} */
async function checked(response, [path, , hash], count) {
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
  const parts = [];
  let bytes = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    bytes += part.value.length;
    count(bytes);
  }
  const body = await new Blob(parts).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  if (btoa(String.fromCharCode(...digest)) !== hash) return null;
  const type = path.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type");
  return new Response(body, { headers: { "Content-Type": type ?? "" } });
}
