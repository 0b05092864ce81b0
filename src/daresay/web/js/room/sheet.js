/** Dialogs that slide over the game, and follow it while they are open. */

import { h, icon, patch, squareButton } from "../lib/dom.js";
import { say } from "../lib/sentences.js";
import { hintAtMore } from "./more-below.js";
import { guardWhatIsNew } from "./tap-guard.js";

const CROSS = "M6 6l12 12M18 6L6 18";

/** @type {Map<HTMLDialogElement, () => void>} */
const sheets = new Map();

/**
 * @param {string} title
 * @param {(close: () => void) => import("../lib/dom.js").Child} view Called at every state. Given nothing, it closes.
 */
export function openSheet(title, view) {
  const close = () => dismiss(sheet);
  const body = h("div");
  const onclick = (/** @type {Event} */ { target }) => target === sheet && close();
  /** @type {HTMLDialogElement} */
  const sheet = h("dialog", { class: "sheet", "aria-label": title, onclose: close, onclick }, body);
  function draw() {
    const content = view(close);
    const button = squareButton(icon(CROSS), say("Close"), close);
    if (content) patch(body, h("header", { class: "row" }, h("h2", {}, title), button), content);
    else close();
  }
  sheets.set(sheet, draw);
  document.body.append(sheet);
  draw();
  if (sheet.isConnected) sheet.showModal();
  hintAtMore(sheet);
  body.tabIndex = -1; // only now, or it would take the first focus
  guardWhatIsNew();
}

export function drawSheets() {
  for (const draw of sheets.values()) draw();
}

export function closeSheets() {
  for (const sheet of [...sheets.keys()].reverse()) dismiss(sheet);
}

/** @param {HTMLDialogElement} sheet */
function dismiss(sheet) {
  sheet.close();
  sheet.remove();
  sheets.delete(sheet);
  guardWhatIsNew();
}
