/** A private room's lock: blanking the page when it is out of sight, and the form that opens it again. */

import { byId } from "../lib/dom.js";
import { ask, onSubmit, Refused } from "../lib/requests.js";
import { say } from "../lib/sentences.js";
import { speak } from "../stage/sound.js";
import { showPart } from "./door.js";
import { closeSheets } from "./sheet.js";
import { code } from "./state.js";
import { dropPass, passOn } from "./token.js";

const HIDDEN_BEFORE_LOCKING = 120_000;

const form = /** @type {HTMLFormElement} */ (byId("unlock"));
let knocker = "";

/** @param {boolean} blank */
export function setBlank(blank) {
  document.documentElement.classList.toggle("blank", blank);
}

/**
 * @param {object} on
 * @param {() => void} on.hidden
 * @param {() => void} on.back In time.
 * @param {() => void} on.lock
 * @param {() => void} on.leaving While it is still open.
 */
export function watchSight(on) {
  /** @type {number | null} */
  let hiddenAt = null;
  let timer = 0;
  // A sleeping phone runs no timers, and a clock that is set back must not keep the room open.
  const isOverdue = () => hiddenAt !== null && Math.abs(Date.now() - hiddenAt) >= HIDDEN_BEFORE_LOCKING;

  function changed() {
    clearTimeout(timer);
    if (document.hidden) {
      hiddenAt ??= Date.now();
      timer = setTimeout(on.lock, HIDDEN_BEFORE_LOCKING);
      setBlank(true);
      closeSheets();
      speak("");
      on.hidden();
    } else {
      (isOverdue() ? on.lock : on.back)();
      hiddenAt = null;
    }
  }

  document.addEventListener("visibilitychange", changed);
  addEventListener("pagehide", () => {
    if (!isOverdue()) on.leaving();
    // The Back button may bring this very page back, as it was left.
    on.lock();
  });
  addEventListener("pageshow", dropPass);
  if (document.hidden) changed();
}

/**
 * @param {"pin" | "names" | "new-pin"} asks
 * @param {string} [token] Of a device that is waiting at the door.
 */
export function showLock(asks, token = "") {
  closeSheets();
  showPart("lock");
  setBlank(false);
  Object.assign(byId("lock").dataset, { asks, waiting: Boolean(token) });
  knocker = token;
  byId("lock-title").textContent =
    asks === "new-pin" ? say("Choose a PIN together") : say("This game is locked");
  /** @type {HTMLElement} */ (form.querySelector(asks === "names" ? "[name=player]" : "[name=pin]")).focus();
}

onSubmit(form, async () => {
  const data = new FormData(form);
  const players = data.getAll("player").filter((name) => String(name).trim());
  try {
    const { token } = await ask(`rooms/${code}/unlock`, { pin: data.get("pin"), players, token: knocker });
    form.reset();
    passOn(code, token, "any");
    location.reload();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    /** @type {HTMLInputElement} */ (form.elements.namedItem("pin")).value = "";
    if (error.code === "needs_pin" && byId("lock").dataset.asks === "names")
      return showLock("new-pin", knocker);
    if (error.code === "locked") showLock("pin", knocker);
    throw error;
  }
});

const eraseWord = /** @type {HTMLInputElement} */ (byId("erase-word"));
eraseWord.addEventListener("input", () => {
  const isRight = eraseWord.value.trim().toLowerCase() === eraseWord.dataset.word?.toLowerCase();
  eraseWord.setCustomValidity(isRight ? "" : (eraseWord.parentElement?.textContent?.trim() ?? ""));
});
addEventListener("pagehide", () => {
  form.reset();
  eraseWord.value = "";
});
