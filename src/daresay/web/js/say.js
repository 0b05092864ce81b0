/** Our own sentences in the page's language. Each is whole, and a literal, so that it can be translated. */

import { isolated } from "./direction.js";

/** @typedef {Record<string, string | number>} Values */

export const language = document.documentElement.lang;

/** @type {Record<string, any>} */
const sentences = JSON.parse(document.getElementById("sentences")?.textContent ?? "{}");

/** @param {Record<string, unknown>} more The sentences of scripts that are about to load. */
export function learn(more) {
  Object.assign(sentences, more);
}

/**
 * @param {string} text An English sentence with `{blanks}`.
 * @param {Values} values
 */
export function say(text, values = {}) {
  return fill(sentences[text] ?? text, values);
}

/**
 * A sentence whose grammar depends on its blank `{count}`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} values
 */
export function sayCount(one, many, count, values = {}) {
  const translated = sentences[one]?.[new Intl.PluralRules(language).select(count)];
  return fill(translated ?? (count === 1 ? one : many), { count, ...values });
}

/** @param {string[]} items Names or labels, as "A, B, C". */
export function list(items) {
  return new Intl.ListFormat(language, { type: "unit", style: "short" }).format(items.map(isolated));
}

/**
 * @param {string} sentence
 * @param {Values} values
 */
function fill(sentence, values) {
  return sentence.replace(/\{(\w+)\}/g, (blank, name) => isolated(String(values[name] ?? blank)));
}
