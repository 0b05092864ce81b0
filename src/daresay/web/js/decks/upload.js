/** Sending cards to the server, which alone decides what they mean. */

import { ask, Refused } from "../api.js";
import { byId, h } from "../dom.js";

/**
 * @typedef {{row?: number, kind: string, text: string, answer: string, level: string | null, games?: string[]}} Row
 * @typedef {{row: number | null, message: string}} Problem
 *
 * @typedef {object} Preview
 * @property {number} cards
 * @property {Record<string, number>} by_game
 * @property {Row[]} rows
 * @property {Problem[]} problems
 * @property {number} problem_count
 * @property {boolean} needs_kind
 * @property {boolean} needs_level
 */

const MOST_BYTES = 5 * 1024 * 1024;

export const decks = `${byId("library").dataset.game}/decks`;

/**
 * @param {"/preview" | ""} step
 * @param {File} file
 * @param {Record<string, string>} details
 */
export function upload(step, file, details = {}) {
  // Sending it first would take minutes on a slow Wi-Fi, only to be told the same.
  if (file.size > MOST_BYTES) throw new Refused("too_big", "The file is larger than the limit of 5 MB.");
  return ask(`${decks}${step}?${new URLSearchParams({ filename: file.name, ...details })}`, file);
}

/** @param {Row[]} rows */
export function cardList(rows) {
  return h(
    "ul",
    { class: "cards", tabindex: 0, "aria-label": "Cards" },
    rows.map(({ row, kind, text, answer, level, games }) => {
      const notes = [
        row && `Row ${row}`,
        kind.replace("_", " "),
        level ?? "no level yet",
        games?.join(" or "),
      ];
      return h(
        "li",
        {},
        h("small", {}, notes.filter(Boolean).join(" · ")),
        text,
        answer && h("b", {}, ` ${answer}`),
      );
    }),
  );
}
