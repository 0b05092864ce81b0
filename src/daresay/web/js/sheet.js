/** Dialogs that slide over the game. */

import { h } from "./dom.js";
import { say } from "./say.js";

/**
 * Opens a sheet, which removes itself when it is closed.
 * @param {string} title
 * @param {(Node | Node[])[]} content
 */
export function openSheet(title, ...content) {
  /** @type {HTMLDialogElement} */
  const sheet = h(
    "dialog",
    {
      class: "sheet",
      "aria-label": title,
      onclose: () => sheet.remove(),
      onclick: (event) => event.target === sheet && sheet.close(),
    },
    h(
      "div",
      {},
      h(
        "header",
        {},
        h("h2", {}, title),
        h("button", { class: "button small", onclick: () => sheet.close() }, say("Close")),
      ),
      ...content,
    ),
  );
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}

let isWaiting = false;

export function closeOnceItCounts() {
  isWaiting = true;
}

/** @param {boolean} counted Whether this device's last tap did. */
export function settleSheets(counted) {
  if (isWaiting && counted) closeSheets();
  isWaiting = false;
}

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/**
 * @param {import("./types.js").Offer} offer
 * @param {string} yes
 * @param {() => void} then
 */
export function confirmFirst(offer, yes, then) {
  const agree = () => {
    sheet.close();
    then();
  };
  const sheet = openSheet(
    say("Are you sure?"),
    h("p", {}, offer.warning),
    h("button", { class: "button bad", "data-confirm": offer.id, onclick: agree }, yes),
  );
}
