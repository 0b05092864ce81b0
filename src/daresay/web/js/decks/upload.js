/** Sending cards to the server, which alone decides what they mean. */

import { byId } from "../lib/dom.js";
import { ask, Refused } from "../lib/requests.js";
import { say } from "../lib/sentences.js";
import { noteNewDeck } from "../lobby/deck-choices.js";

/**
 * @typedef {Record<string, string>} Fields A card's columns, as text.
 * @typedef {"kinds" | "ratings" | "placeholders"} About
 * @typedef {{about: About, word: string, answer: string, needed: boolean, cards: number}} Ask
 *
 * @typedef {object} Entry What became of one row.
 * @property {string} key
 * @property {number} row
 * @property {string} sheet
 * @property {"card" | "problem" | "left_out"} state
 * @property {Record<string, any>} fields
 * @property {string} why
 * @property {string} field That its problem is in.
 *
 * @typedef {object} Preview
 * @property {Entry[]} entries
 * @property {{rows: number[], message: string}[]} problems Those of the file, or of many rows.
 * @property {Ask[]} asks
 * @property {[string, string][]} columns Each one's name and role.
 * @property {[string, Fields][]} sample Some rows' cells, after the key of their entry.
 * @property {[string, string][]} unused The columns that are left out, each with its first value.
 * @property {string} language That was given to cards which did not say.
 * @property {boolean} header
 * @property {boolean} is_list
 * @property {string} encoding
 * @property {number} elsewhere Cards that only other games play.
 * @property {number} kept Cards of the replaced deck that stay.
 * @property {number} going Those that do not, and are not among the new ones.
 *
 * @typedef {object} ImportOptions What the host has said about the file.
 * @property {string} [encoding]
 * @property {boolean} [header]
 * @property {string[]} [columns]
 * @property {string} [separator]
 * @property {string} [level]
 * @property {string} [language]
 * @property {string} [usual_language]
 * @property {boolean} [as_typed]
 * @property {Fields} [kinds]
 * @property {Fields} [ratings]
 * @property {Fields} [placeholders]
 * @property {Record<string, Fields | null>} [mends]
 */

export const MOST_BYTES = 5 * 1024 * 1024;

export const decks = `${byId("library").dataset.game}/decks`;

/**
 * @param {"/preview" | ""} step
 * @param {File} file
 * @param {ImportOptions} options
 * @param {Record<string, string>} details
 */
export async function upload(step, file, options = {}, details = {}) {
  // Sending it first would take minutes on a slow Wi-Fi, only to be told the same.
  if (file.size > MOST_BYTES)
    throw new Refused("too_big", say("That is larger than the limit of {most} MB.", { most: 5 }));
  const said = new Blob([JSON.stringify(options)]);
  const query = new URLSearchParams({ filename: file.name, mapping_bytes: String(said.size), ...details });
  const answer = await ask(`${decks}${step}?${query}`, new Blob([said, file]));
  if (!step && !details.replacing) noteNewDeck(answer.id);
  return answer;
}
