/** Our own sentences in the page's language. Each is whole, and a literal, so that it can be translated. */

/** @typedef {Record<string, string | number>} Values */

export const language = document.documentElement.lang;

/** @type {Record<string, any>} */
const sentences = JSON.parse(document.getElementById("sentences")?.textContent ?? "{}");
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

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

/**
 * @param {string} sentence
 * @param {Values} values
 */
function fill(sentence, values) {
  return sentence.replace(/\{(\w+)\}/g, (blank, name) => {
    const value = String(values[name] ?? blank);
    // Isolated, so that a name cannot turn the sentence around it to its own direction of writing.
    return RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
  });
}
