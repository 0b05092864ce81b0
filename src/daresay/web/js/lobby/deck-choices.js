/** The decks to tick, at set-up and in a room's options. */

import { inputs } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

/** @param {string} id */
export function noteNewDeck(id) {
  remember("new-decks", [...(recall("new-decks") ?? []).slice(-9), id]);
}

/** @param {HTMLFormElement} form Has each deck that was just made ticked, the first time that it is listed. */
export function tickNewDecks(form) {
  const waiting = new Set(recall("new-decks"));
  for (const deck of inputs(form, "[name=deck]").filter(({ value }) => waiting.delete(value))) {
    deck.checked = true;
    deck.closest("details")?.setAttribute("open", "");
  }
  remember("new-decks", waiting.size ? [...waiting] : null);
}

/** @param {HTMLFormElement} form Is told of each ticked deck that has nothing for its level. */
export function warnOfLevels(form) {
  const chosen = new FormData(form);
  for (const note of inputs(form, "[data-too-bold-for]")) {
    const { tooBoldFor = "", deck = "" } = note.dataset;
    const isTooBold = tooBoldFor.split(" ").includes(String(chosen.get("level")));
    note.hidden = !(isTooBold && chosen.getAll("deck").includes(deck));
  }
}
