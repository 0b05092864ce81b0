/** Left to right, or right to left. `dir="auto"` goes by the first letter, which is often a name's. */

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
