/** The home page is there at once. This fetches the rest, lets a new version in, and adds the saved games. */

import { byId, h } from "../js/lib/dom.js";
import { ask, Refused, reasonOf, root } from "../js/lib/requests.js";
import { language, say } from "../js/lib/sentences.js";
import { recall, remember } from "../js/lib/storage.js";
import { forgetErasedGames } from "../js/pages/home.js";
import { saveToFile } from "./saving.js";
import { homePage, noteLanguage } from "./settings.js";

const home = new URL(`${root}/`, location.href);
const SAVED_HEIGHT = "saved-height";
const NOT_KEPT = "not-kept";
const MOST_MEGABYTES = 100;
const script = new URL("worker.js", home);
const workers = navigator.serviceWorker;
/** @type {string | null} A link that was followed before there was anything behind it. */
let wanted = null;
let furthest = 0;

/** A site further up this host name may have a worker too. */
function isInstalled() {
  return workers?.controller?.scriptURL === script.href;
}

/** @param {string} words */
function tell(words, offers = /** @type {HTMLElement[]} */ ([])) {
  byId("pocket-news").replaceChildren(h("p", { class: "quiet" }, words), ...offers);
  if (words || offers.length) byId("pocket-news").scrollIntoView({ block: "nearest" });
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
  const wasInstalled = isInstalled();
  if (!wasInstalled) {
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
  // Not sooner: any request holds up a new version that is taking over.
  const listed = showSavedGames().finally(() => {
    if (wasInstalled) update().catch(() => null); // with no network, there is no news
  });
  if (!(await listed)) return;
  const isKept = Boolean(await navigator.storage?.persist?.());
  byId("not-kept").hidden = isKept;
  remember(NOT_KEPT, !isKept);
}

async function install() {
  byId("download").hidden = false;
  const before = furthest;
  const registration = await workers.register(script, { type: "module" });
  const isDone = await new Promise((done) => {
    workers.addEventListener("controllerchange", () => isInstalled() && done(true));
    registration.installing?.addEventListener("statechange", ({ target }) => {
      if (/** @type {ServiceWorker} */ (target).state === "redundant") done(false);
    });
    registration.active?.postMessage({ claim: true }); // a forced reload goes round the worker
  });
  if (isDone) return;
  // Browsers give an install only a few minutes. The next goes on from the files that have come.
  if (furthest === before) throw new Error("not installed");
  await install();
}

async function update() {
  const [registration] = await Promise.all([workers.ready, document.fonts.ready]);
  const offer = () => registration.waiting?.postMessage({ takeOver: true });
  // Again and again, since it may still be arriving, or a game may be open in another tab.
  setInterval(offer, 1000);
  offer();
  await registration.update();
}

/** @param {number} share */
function showProgress(share) {
  furthest = Math.max(furthest, share);
  /** @type {HTMLProgressElement} */ (byId("download").querySelector("progress")).value = furthest;
}

/** Says whether it could. */
async function showSavedGames() {
  const response = await fetch(`${home}?saved`);
  const { damaged, aside } = await ask("damage", undefined, "GET").catch(() => ({}));
  byId("damaged").hidden = !damaged;
  byId("aside").hidden = !aside;
  byId("pocket-tools").hidden = !response.ok;
  if (!response.ok) {
    byId("saved").hidden = true;
    if (!damaged) fail(await whyNot(response));
    return false;
  }
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  // Another version may have taken over while this page was on its way.
  if (![...page.scripts].some(({ src }) => src === import.meta.url)) location.reload();
  const saved = /** @type {HTMLElement} */ (page.getElementById("saved"));
  byId("saved").replaceWith(saved);
  forgetErasedGames();
  remember(SAVED_HEIGHT, saved.offsetHeight);
  return true;
}

/** @param {Response} response Python's page, or the worker's JSON if Python did not start. */
async function whyNot(response) {
  if (response.headers.get("Content-Type")?.includes("html")) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.querySelector("main [role=alert]")?.textContent ?? "";
  }
  const { code, message } = await response.json();
  if (code !== "storage") return message;
  return message === "QuotaExceededError"
    ? say("This device has no space left for Daresay. Free some, and try again.")
    : say("The browser could not open the saved games ({cause}). Close it, and open it again.", {
        cause: message,
      });
}

/**
 * @param {Blob} file
 * @param {string} take The offer of a copy in the file that is to replace ours.
 */
async function bringBack(file, take = "") {
  if (file.size > MOST_MEGABYTES * 1024 * 1024)
    throw new Refused(
      "too_big",
      say("The file is larger than the limit of {most} MB.", { most: MOST_MEGABYTES }),
    );
  tell(say("Reading the file…"), [h("progress", { "aria-hidden": "true" })]);
  /** @type {{message: string, offers: Record<string, string>}} */
  const { message, offers } = await ask(`restore?take=${encodeURIComponent(take)}`, file);
  await showSavedGames();
  const panels = Object.entries(offers).map(([id, words]) => {
    const onclick = () => trying(() => bringBack(file, id));
    const button = h(
      "button",
      { type: "button", class: "button small", onclick },
      say("Replace this device’s copy"),
    );
    return h("div", { class: "panel stack" }, h("p", {}, words), button);
  });
  tell(message, panels);
}

async function setAside() {
  await ask("damage", {});
  await showSavedGames();
  tell(say("The damaged file has been set aside. Now you can bring back a file, or just play."));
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
  work().catch((error) => tell(reasonOf(error)));
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || isInstalled() || link.download || link.id === "try-again") return;
  event.preventDefault();
  wanted = link.href;
  link.classList.add("wanted");
  byId(byId("download").hidden ? "pocket-problem" : "download").scrollIntoView({ block: "center" });
});
byId("save-all").addEventListener("click", () => trying(() => saveToFile("saved")));
byId("bring-back").addEventListener("change", ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  const file = input.files?.[0];
  input.form?.reset(); // or the same file could not be chosen again
  if (file) trying(() => bringBack(file));
});
byId("set-aside").addEventListener("click", () => setAside().catch((error) => fail(reasonOf(error))));
byId("save-aside").addEventListener("click", () => trying(() => saveToFile("damage/saved")));
byId("delete-aside").addEventListener("click", () =>
  trying(() => ask("damage", undefined, "DELETE").then(showSavedGames)),
);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
start().catch(() =>
  fail(
    say(
      "Daresay could not be fetched. Check the connection and the free space, update the browser if it is old, and reload.",
    ),
  ),
);
