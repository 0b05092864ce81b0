/** The text of a card, sized so that a long one fills about the same space as a short one. */

import { directionOf } from "./direction.js";
import { h } from "./dom.js";

/** @param {string} text */
export function words(text) {
  const room = text.length + 25 * text.split("\n").length;
  return h(
    "p",
    { class: "words", dir: directionOf(text), tabindex: 0, "--fit": Math.min(9.5, 59 / room ** 0.45) },
    text,
  );
}
