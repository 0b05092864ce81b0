/** On every page of the pocket edition: the worker takes the server's place. */

import { root } from "../js/lib/requests.js";
import { recall, remember } from "../js/lib/storage.js";
import { useChannel } from "../js/room/connection.js";
import { WorkerChannel } from "./channel.js";
import { nameOf, noteLanguage, wantedLanguages } from "./settings.js";

/** A browser stops a worker that has been idle for half a minute, and Python takes seconds to start. */
const KEEP_WARM = 10_000;
const LANGUAGE = nameOf(root, "language");
const workers = navigator.serviceWorker;

useChannel((code) => new WorkerChannel(code));
const warming = setInterval(() => document.hidden || workers?.controller?.postMessage({}), KEEP_WARM);
workers?.addEventListener("message", ({ data, source }) => {
  // Firefox stops a worker a minute after it last heard from a page, even in the middle of a download.
  if (data.progress) /** @type {ServiceWorker} */ (source).postMessage({});
  // Chromium stops the old worker for a new one only once. If a request has woken it since, it must go idle.
  if (data.takingOver) clearInterval(warming);
  if (data.lost) location.reload(); // into the page that fetches what is lost
});
workers?.startMessages();

// The worker's note of the chosen language is in a cache, and is lost with the files.
addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.matches("[data-speak]")) remember(LANGUAGE, target.value);
});
if (workers && recall(LANGUAGE)) restoreLanguage(recall(LANGUAGE));

/** @param {string} picked */
async function restoreLanguage(picked) {
  if ((await wantedLanguages(root)).split(",")[0] === picked) return;
  await noteLanguage(root, "picked", picked);
  location.reload();
}
