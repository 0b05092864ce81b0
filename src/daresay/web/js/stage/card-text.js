/** The text of a card, as large as fits. */

import { h } from "../lib/dom.js";
import { directionOf } from "../lib/sentences.js";

const SMALLEST = 12;
const STEP = 0.92;

const resized = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.isConnected) fit(/** @type {HTMLElement} */ (target));
    else resized.unobserve(target);
  }
});

/**
 * @param {string} text
 * @param {string | null} language
 */
export function words(text, language = "en") {
  const attributes = { key: text, class: "words", lang: language, dir: directionOf(text), tabindex: 0 };
  return h("p", { ...attributes, onarrive: keepFitted }, h("span", {}, text));
}

/** @param {HTMLElement} element */
function keepFitted(element) {
  resized.observe(element, { box: "border-box" });
  // A typeface starts to load only once some text needs it.
  requestAnimationFrame(() => document.fonts.ready.then(() => fit(element)));
}

/** @param {HTMLElement} element */
function fit(element) {
  const area = element.offsetWidth * element.offsetHeight;
  if (!area) return;
  let size = Math.sqrt(area / (1.25 * (element.textContent?.length ?? 0) + 25));
  // A word is broken only if it fits at no size.
  element.classList.add("fitting");
  do {
    element.style.setProperty("--fit", `${size}px`);
    size *= STEP;
  } while (
    size > SMALLEST &&
    (element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth)
  );
  element.classList.remove("fitting");
}
