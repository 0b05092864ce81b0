/** Unsaved work in the editor, kept in this browser by game and deck until it is saved or cancelled. */

import { recall, remember } from "../lib/storage.js";
import { decks } from "./upload.js";

/**
 * @typedef {object} Draft
 * @property {string} key Its deck's id or, for a new deck, one of its own, since two tabs may each have one.
 * @property {string} id Of the deck that it changes, or "" for a new one.
 * @property {string} version Of that deck, when the changes began.
 * @property {string} name
 * @property {string} [language]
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
  const all = [...drafts().filter(({ key }) => key !== draft.key), draft];
  remember(NAME, all);
  return JSON.stringify(drafts()) === JSON.stringify(all);
}

/** @param {string} key */
export function dropDraft(key) {
  const rest = drafts().filter((draft) => draft.key !== key);
  remember(NAME, rest.length ? rest : null);
}
