/** The service worker, which answers as a server would. There is only one, so two tabs share one room. */

import { homePage, wantedLanguages } from "../settings.js";
import { startPython } from "./python.js";
import { download, dropOthers, kept } from "./release.js";

/** @import { Release } from "./types.js" */

/** TypeScript cannot hold a page's globals and a worker's at once. */
const worker = /** @type {any} */ (self);

/**
 * @param {Release} release
 * @param {(options: object) => Promise<any>} loadPyodide
 */
export function serve(release, loadPyodide) {
  const root = new URL(worker.registration.scope).pathname.slice(0, -1);
  /** @type {Promise<any> | null} */
  let starting = null;
  /** @type {Map<string, Promise<any>>} */
  const channels = new Map();

  function python() {
    starting ??= startPython(root, release, loadPyodide).catch((error) => {
      starting = null;
      throw error;
    });
    return starting;
  }

  /** @returns {Promise<any[]>} */
  async function pages() {
    const all = await worker.clients.matchAll({ includeUncontrolled: true });
    return all.filter((/** @type {any} */ page) => page.url.startsWith(worker.registration.scope));
  }

  async function install() {
    const watching = await pages();
    await download(root, release, (progress) => {
      for (const page of watching) page.postMessage({ progress });
    });
  }

  /** @param {Request} request */
  async function answer(request) {
    const { pathname, search } = new URL(request.url);
    const path = pathname.slice(root.length);
    if (request.mode === "navigate" && /^\/(index[.\w]*html)?$/.test(path)) {
      return kept(root, release, `${root}/${(await homePage(root, release.languages)).file}`);
    }
    const file = request.method === "GET" && (await kept(root, release, pathname));
    if (file) return file;
    const body = new Uint8Array(await request.arrayBuffer());
    const languages = await wantedLanguages(root);
    const response = await (await python()).answer(request.method, path, search.slice(1), body, languages);
    const headers = response.headers.toJs({ dict_converter: Object.fromEntries });
    const sent = new Response(response.body.toJs(), { status: response.status, headers });
    response.destroy();
    return sent;
  }

  /**
   * @param {any} page
   * @param {{channel: string, open?: string, text?: string}} message
   */
  async function converse(page, { channel, open, text }) {
    /** @param {object} message */
    const post = (message) => page.postMessage({ channel, ...message });
    if (open) {
      const onText = (/** @type {string} */ text) => post({ text });
      channels.set(
        channel,
        python().then((pocket) => pocket.open(open, onText, () => post({}))),
      );
    }
    const conversation = await channels.get(channel);
    if (!conversation)
      post({}); // this worker has been stopped and started since
    else if (open) post({ opened: true });
    else if (text) await conversation.hear(text);
    else if (channels.delete(channel)) conversation.end();
  }

  /** @param {any} event */
  async function hear({ source, data }) {
    if (data.channel) await converse(source, data);
    else if (data.claim) await worker.clients.claim();
    // Between games: any page but the home page may be in the middle of something.
    else if (data.takeOver && (await pages()).every((page) => page.url === source.url))
      await worker.skipWaiting();
  }

  /** @type {(type: string, listener: (event: any) => unknown) => void} */
  const on = (type, listener) => worker.addEventListener(type, listener);
  on("install", (event) => event.waitUntil(install()));
  on("activate", (event) => event.waitUntil(dropOthers(root, release).then(() => worker.clients.claim())));
  on("message", (event) => event.waitUntil(hear(event)));
  on("fetch", (event) => {
    const failed = (/** @type {Error} */ error) =>
      new Response(error.message.trim().split("\n").pop(), { status: 500 });
    if (event.request.url.startsWith(worker.registration.scope))
      event.respondWith(answer(event.request).catch(failed));
  });
}
