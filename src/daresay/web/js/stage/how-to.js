/** Twenty seconds for a new table, on the TV and elsewhere. It holds nobody up: a move or a card ends it too. */

import { h, icon, smallButton } from "../lib/dom.js";
import { isElsewhere } from "../lib/requests.js";
import { say } from "../lib/sentences.js";
import { serverNow } from "../room/connection.js";

/** @typedef {{picture: string, title: string, text: string}} Step */

const LASTS = 20_000;

/** @type {(state: import("../room/types.js").State, steps: Step[], end: () => void) => HTMLElement | null} */
export function howTo({ view, room, since }, steps, end) {
  const left = since + LASTS - serverNow();
  if (!view.new_table || !(room.is_tv || isElsewhere) || left <= 0) return null;
  /** @param {HTMLElement} element */
  function onarrive(element) {
    element.style.setProperty("--lasts", `${left}ms`);
    element.querySelector("button")?.focus();
    setTimeout(() => element.isConnected && end(), left);
  }
  const items = steps.map(({ picture, title, text }, place) =>
    h("li", { "--place": place }, icon(picture), h("h3", {}, title), h("p", {}, text)),
  );
  const parts = [h("h2", {}, say("How to play")), h("ol", {}, items), smallButton(say("Skip this"), end)];
  return h("section", { class: "how-to", onarrive }, parts);
}
