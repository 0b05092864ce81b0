/** Our own sentences in the page's language. Each is whole, and a literal, so that it can be translated. */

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

/** @param {string[]} names Within a sentence, as "A, B and C". */
export function allOf(names) {
  return new Intl.ListFormat(language === "en" ? "en-GB" : language).format(names.map(isolated));
}

/**
 * @param {string} sentence
 * @param {Values} values
 */
function fill(sentence, values) {
  return sentence.replace(/\{(\w+)\}/g, (blank, name) => isolated(String(values[name] ?? blank)));
}

// `dir="auto"` goes by the first letter, which is often a name's.
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const ISOLATED = /\u2068[^\u2069]*\u2069/g;
const WORD = /\p{L}[\p{L}\p{M}]*/gu;

/** @param {string} name It cannot then turn the sentence around it to its own direction. */
function isolated(name) {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/**
 * The direction of most of a text's words, leaving out isolated names. Other names are not marked, so they
 * have to be outvoted.
 * @param {string} text People's own words, such as a card.
 */
export function directionOf(text) {
  const words = text.replace(ISOLATED, " ").match(WORD) ?? [];
  const rightToLeft = words.filter((word) => RIGHT_TO_LEFT.test(word));
  return rightToLeft.length > 0 && rightToLeft.length >= words.length / 2 ? "rtl" : "ltr";
}
