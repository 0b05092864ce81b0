/** Unsaved work in the editor, kept in this browser by game and deck until it is saved or cancelled. */

import { recall, remember } from "../memory.js";
import { decks } from "./upload.js";

/**
 * @typedef {object} Draft
 * @property {string} id Of the deck that it changes, or "" for a new one.
 * @property {string} version Of that deck, when the changes began.
 * @property {string} name
 * @property {import("./upload.js").Fields[]} cards
 */

const NAME = `drafts:${decks}`;

/** @returns {Draft[]} */
export function drafts() {
  return recall(NAME) ?? [];
}

/**
 * Says whether the browser had room for it.
 * @param {Draft} draft
 */
export function keepDraft(draft) {
  const all = [...drafts().filter(({ id }) => id !== draft.id), draft];
  remember(NAME, all);
  return JSON.stringify(drafts()) === JSON.stringify(all);
}

/** @param {string} id */
export function dropDraft(id) {
  const rest = drafts().filter((draft) => draft.id !== id);
  remember(NAME, rest.length ? rest : null);
}
