/** The home page is there at once. This fetches the rest, lets a new version in, and adds the saved games. */

import { byId } from "../js/lib/dom.js";
import { ask, Refused, root } from "../js/lib/requests.js";
import { language, say } from "../js/lib/sentences.js";
import { recall, remember } from "../js/lib/storage.js";
import { forgetErasedGames } from "../js/pages/home.js";
import { saveToFile } from "./saving.js";
import { homePage, noteLanguage } from "./settings.js";

const home = new URL(`${root}/`, location.href);
const SAVED_HEIGHT = "saved-height";
const NOT_KEPT = "not-kept";
const workers = navigator.serviceWorker;
/** @type {string | null} A link that was followed before there was anything behind it. */
let wanted = null;

/** @param {string} words */
function tell(words) {
  byId("pocket-news").textContent = words;
}

/** The saved games come a few seconds later, and must not then push Play from under a finger. */
function keepTheirPlace() {
  const height = recall(SAVED_HEIGHT);
  byId("saved").hidden = !height;
  byId("saved").style.minHeight = `${height}px`;
  byId("not-kept").hidden = recall(NOT_KEPT) !== true;
}

async function start() {
  keepTheirPlace();
  if (!workers)
    return fail(say("This browser cannot keep Daresay. It needs an HTTPS address, and no private window."));
  const spoken = [...document.querySelectorAll("[data-speak] option")].map(
    (option) => option.getAttribute("value") ?? "",
  );
  await noteLanguage(root, "browser", navigator.languages.join());
  const own = await homePage(root, spoken);
  if (own.language !== language) return location.replace(new URL(own.file, home));
  if (location.pathname !== home.pathname) history.replaceState(null, "", home);
  workers.addEventListener("message", ({ data }) => data.progress && showProgress(data.progress));
  workers.startMessages();
  if (workers.controller) {
    // Only a version that has been fetched whole is waiting.
    workers.addEventListener("controllerchange", () => location.reload());
    update().catch(() => null); // with no network, there is no news
  } else {
    document.body.classList.add("fetching");
    await install();
    document.body.classList.remove("fetching");
    byId("installed").hidden = false;
  }
  if (wanted) return location.assign(wanted);
  byId("download").hidden = true;
  // While Python starts, the worker hands out no picture and no typeface.
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  await document.fonts.ready;
  await showSavedGames();
  byId("pocket-tools").hidden = false;
  const isKept = Boolean(await navigator.storage?.persist?.());
  byId("not-kept").hidden = isKept;
  remember(NOT_KEPT, !isKept);
}

async function install() {
  byId("download").hidden = false;
  const registration = await workers.register(new URL("worker.js", home), { type: "module" });
  await new Promise((controlled, failed) => {
    workers.addEventListener("controllerchange", controlled);
    registration.installing?.addEventListener("statechange", ({ target }) => {
      if (/** @type {ServiceWorker} */ (target).state === "redundant") failed(new Error("not installed"));
    });
    registration.active?.postMessage({ claim: true }); // a forced reload goes round the worker
  });
}

async function update() {
  const registration = await workers.ready;
  const offer = () => registration.waiting?.postMessage({ takeOver: true });
  registration.addEventListener("updatefound", () =>
    registration.installing?.addEventListener("statechange", offer),
  );
  registration.installing?.addEventListener("statechange", offer);
  offer();
  await registration.update();
}

/** @param {number} share */
function showProgress(share) {
  /** @type {HTMLProgressElement} */ (byId("download").querySelector("progress")).value = share;
}

async function showSavedGames() {
  const page = new DOMParser().parseFromString(await (await fetch(`${home}?saved`)).text(), "text/html");
  const saved = page.getElementById("saved");
  if (!saved)
    return fail(page.querySelector("[role=alert]:not(.too-old)")?.textContent ?? page.body.textContent ?? "");
  byId("saved").replaceWith(saved);
  forgetErasedGames();
  remember(SAVED_HEIGHT, saved.offsetHeight);
}

/** @param {string} why */
function fail(why) {
  byId("download").hidden = true;
  byId("pocket-problem").textContent = why;
  byId("try-again").hidden = false;
}

/** @param {() => Promise<unknown>} work */
function trying(work) {
  tell("");
  work().catch((error) => {
    if (!(error instanceof Refused)) throw error;
    tell(error.message);
  });
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || workers?.controller || link.download || link.id === "try-again") return;
  event.preventDefault();
  wanted = link.href;
  link.classList.add("wanted");
  byId(byId("download").hidden ? "pocket-problem" : "download").scrollIntoView({ block: "center" });
});
byId("save-all").addEventListener("click", () => trying(() => saveToFile("saved")));
byId("bring-back").addEventListener("change", ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  const file = input.files?.[0];
  if (!file) return;
  trying(async () => {
    const { message } = await ask("restore", file).finally(() => input.form?.reset());
    await showSavedGames();
    tell(message);
  });
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
start().catch(() =>
  fail(
    say(
      "Daresay could not be fetched. Check the connection and the free space, update the browser if it is old, and reload.",
    ),
  ),
);
