/** The service worker, which answers as a server would. There is only one, so two tabs share one room. */

import { homePage, noteLanguage, wantedLanguages } from "../settings.js";
import { startPython } from "./python.js";
import { isVital, Lost, ReleaseFiles } from "./release.js";

/** @import { Release } from "./types.js" */

const HOME = /^\/(index[.\w]*html)?$/;

/** TypeScript cannot hold a page's globals and a worker's at once. */
const worker = /** @type {any} */ (self);

/** @param {any} page Not to be awaited, since its request waits until this worker is active. */
function reload(page) {
  page.navigate(page.url.split("#")[0]).catch(() => null); // it has gone elsewhere
}

/**
 * @param {Release} release
 * @param {(options: object) => Promise<any>} loadPyodide
 */
export function serve(release, loadPyodide) {
  const root = new URL(worker.registration.scope).pathname.slice(0, -1);
  const files = new ReleaseFiles(root, release);
  const addresses = new RegExp(release.addresses);
  /** @type {Promise<void> | null} */
  let downloading = null;
  /** @type {Promise<any> | null} */
  let starting = null;
  /** @type {Map<string, Promise<any>>} */
  const channels = new Map();

  function python() {
    starting ??= startPython(root, release, files, loadPyodide).catch((error) => {
      starting = null;
      throw error;
    });
    return starting;
  }

  /** @param {string} url Other sites may have paths beneath ours. */
  function isOurs(url) {
    const { pathname } = new URL(url);
    return (
      url.startsWith(worker.registration.scope) &&
      (files.has(pathname) || addresses.test(pathname.slice(root.length)))
    );
  }

  /** @returns {Promise<any[]>} */
  async function pages() {
    const all = await worker.clients.matchAll({ includeUncontrolled: true });
    return all.filter((/** @type {any} */ page) => isOurs(page.url));
  }

  function download() {
    let told = 0;
    downloading ??= files
      .download(async (share) => {
        const progress = Math.floor(share * 100) / 100;
        if (progress <= told) return;
        told = progress;
        for (const page of await pages()) page.postMessage({ progress });
      })
      .finally(() => (downloading = null));
    return downloading;
  }

  /** @param {any} event */
  async function answer(event) {
    /** @type {Request} */
    const request = event.request;
    const { pathname, search } = new URL(request.url);
    const path = pathname.slice(root.length);
    if (request.method === "GET" && request.mode === "navigate") {
      const missing = await files.missing();
      if (missing.some(isVital)) return mendingPage();
      if (missing.length) event.waitUntil(download().catch(() => null)); // the next page tries again
      if (HOME.test(path)) return files.get(`${root}/${(await homePage(root, release.languages)).file}`);
    }
    if (request.method === "GET" && files.has(pathname)) return files.get(pathname);
    const body = new Uint8Array(await request.arrayBuffer());
    const languages = await wantedLanguages(root);
    const response = await (await python()).answer(request.method, path, search.slice(1), body, languages);
    const headers = response.headers.toJs({ dict_converter: Object.fromEntries });
    const sent = new Response(response.body.toJs(), { status: response.status, headers });
    response.destroy();
    return sent;
  }

  async function mendingPage() {
    // For the pages that come after it.
    if (!(await wantedLanguages(root))) await noteLanguage(root, "browser", navigator.languages.join());
    return new Response(release.mending, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }

  /** @type {(event: any, error: Error) => Promise<Response>} */
  async function failed({ request, clientId }, error) {
    if (error instanceof Lost && isVital(error.message)) {
      if (request.mode === "navigate" && request.method === "GET") return mendingPage();
      (await worker.clients.get(clientId))?.postMessage({ lost: true });
    }
    if (
      request.mode === "navigate" &&
      error instanceof DOMException &&
      request.url !== worker.registration.scope
    )
      return Response.redirect(`${root}/`, 303); // the home page says why
    const message = error instanceof DOMException ? error.name : error.message.trim().split("\n").pop();
    return Response.json(
      { code: error instanceof DOMException ? "storage" : "not_started", message },
      { status: 500 },
    );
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
    else if (data.mend) source.postMessage({ mended: await takeOver() });
    // Between games: any page but the home page may be in the middle of something.
    else if (data.takeOver && (await pages()).every((page) => page.url === source.url)) {
      source.postMessage({ takingOver: true });
      await takeOver();
    }
  }

  /** @param {any} event A request of a page that was still loading as this version took over from its own. */
  async function loadAgain({ clientId, request }) {
    const page = await worker.clients.get(clientId);
    if (page && isOurs(page.url) && isVital(request.url)) reload(page);
  }

  async function activate() {
    const inherited = await worker.clients.matchAll();
    await files.dropOtherVersions();
    await worker.clients.claim();
    // It cannot be left to them. One that came as the old worker was stopping may have got none of its scripts.
    for (const page of inherited) if (HOME.test(new URL(page.url).pathname.slice(root.length))) reload(page);
  }

  /** Only with all its files, which may have been lost while it waited. Says whether it has them. */
  async function takeOver() {
    try {
      await download();
    } catch {
      return false;
    }
    worker.skipWaiting(); // awaited, it would wait for this very event to end
    return true;
  }

  /** @type {(type: string, listener: (event: any) => unknown) => void} */
  const on = (type, listener) => worker.addEventListener(type, listener);
  on("install", (event) => event.waitUntil(download()));
  on("activate", (event) => event.waitUntil(activate()));
  on("message", (event) => event.waitUntil(hear(event)));
  on("fetch", (event) => {
    if (isOurs(event.request.url)) event.respondWith(answer(event).catch((error) => failed(event, error)));
    else if (files.isOfAnotherVersion(new URL(event.request.url).pathname)) event.waitUntil(loadAgain(event));
  });
}
