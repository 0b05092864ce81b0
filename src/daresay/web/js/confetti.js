/** Confetti. */

import { h } from "./dom.js";
import { COLOURS } from "./pawns.js";
import { flourish } from "./show.js";

/** @param {HTMLElement} place */
export function confetti(place) {
  const colours = Object.values(COLOURS);
  for (let piece = 0; piece < 70; piece++) {
    const scrap = h("i", {
      class: "confetti",
      "--colour": colours[piece % colours.length],
      "--x": Math.random(),
    });
    place.append(scrap);
    const [drift, turns] = [(Math.random() - 0.5) * 30, Math.random() * 6 - 3];
    const fall = {
      transform: ["translate(0, 0) rotate(0)", `translate(${drift}vw, 105vh) rotate(${turns}turn)`],
    };
    flourish(scrap, fall, 2200 + Math.random() * 1800, { delay: piece * 20, easing: "ease-in" }).onfinish =
      () => scrap.remove();
  }
}
