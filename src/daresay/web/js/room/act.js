/** Sending a tap, and what follows when it counts or is refused. */

import { h } from "../lib/dom.js";
import { say } from "../lib/sentences.js";
import { state } from "./state.js";
import { setStopping, stopOffer } from "./stop.js";
import { noteSent } from "./tap-guard.js";

export const device = {
  /** Empty if the browser's cookie must do. */
  token: "",
  /** @type {(message: Record<string, unknown>) => boolean} */
  send: () => false,
};

/** @type {(() => void) | undefined} */
let onceItCounts;
/** Dealing a game is the one move that may take a while. */
const startButton = () => document.querySelector("[data-action=start]");

/** @type {import("./types.js").Act} */
export function act(id, answers, then) {
  const isStop = id === stopOffer()?.id;
  if (isStop) setStopping(true);
  if (device.send({ type: "act", rev: state.rev, id, answers })) {
    onceItCounts = then;
    noteSent(id);
    if (id === "start") startButton()?.setAttribute("aria-busy", "true");
  } else if (!isStop) toast(say("Still reconnecting. Try again in a moment."));
}

/** @param {boolean} counted Whether this device's last tap did. Someone else's may have got there first. */
export function settleTap(counted) {
  const then = onceItCounts;
  onceItCounts = undefined;
  startButton()?.removeAttribute("aria-busy");
  if (counted) then?.();
}

/** @param {string} message */
export function toast(message) {
  const note = h("p", { class: "toast", role: "alert" }, message);
  document.querySelector(".toast")?.remove();
  // An open sheet covers everything outside itself.
  (document.querySelector("dialog[open]:last-of-type") ?? document.body).append(note);
  setTimeout(() => note.remove(), 5000);
}
