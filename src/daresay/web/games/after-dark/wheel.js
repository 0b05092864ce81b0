/** The Selector. It spins to the slice that the server has already drawn. */

import { svg } from "../../js/lib/dom.js";
import { say } from "../../js/lib/sentences.js";

/** @import { Slice } from "./types.js" */

/** @type {Record<string, string[]>} */
const NAMES = {
  truth: [say("Truth"), say("Double Truth"), say("Triple Truth")],
  dare: [say("Dare"), say("Double Dare"), say("Triple Dare")],
  strip: [say("Strip")],
};

/**
 * @param {Slice} result
 * @param {boolean} [clothesOn]
 */
export function nameOf({ kind, times }, clothesOn) {
  return clothesOn && kind === "strip" ? say("Forfeit") : NAMES[kind][times - 1];
}

/** @param {Slice[]} slices */
export function makeWheel(slices) {
  const step = 360 / slices.length;
  const [x, y] = [Math.sin, Math.cos].map((part) => part(Math.PI / slices.length) * 190);
  const face = svg(
    "g",
    {},
    slices.map((slice, index) =>
      svg(
        "g",
        { class: `slice ${slice.kind} times-${slice.times}`, transform: `rotate(${index * step})` },
        svg("path", { d: `M0 0L${-x} ${-y}A190 190 0 0 1 ${x} ${-y}z` }),
        svg("text", { x: 180, y: 6, transform: "rotate(-90)" }),
      ),
    ),
  );
  let angle = 0;
  return {
    element: svg(
      "svg",
      { class: "wheel", viewBox: "-204 -212 408 416", role: "img", "aria-label": say("The Selector wheel") },
      face,
      svg("circle", { class: "rim", r: 193 }),
      svg("circle", { class: "hub", r: 40 }),
      svg("path", { class: "pointer", d: "M3-22a22 22 0 1 0 18 29A18 18 0 0 1 3-22z" }),
      svg("path", { class: "pointer", d: "M-15-210h30L0-180z" }),
    ),
    /** @param {boolean} clothesOn */
    label(clothesOn) {
      face.querySelectorAll("text").forEach((text, index) => {
        text.textContent = nameOf(slices[index], clothesOn);
      });
    },
    /**
     * @param {number} slice
     * @param {import("../../js/stage/animation.js").Show} show
     */
    async spin(slice, show) {
      const from = angle;
      angle = -slice * step;
      face.style.transform = `rotate(${angle}deg)`;
      const transform = [`rotate(${from}deg)`, `rotate(${angle + 4 * 360}deg)`];
      await show.animate(face, { transform }, 2000, { easing: "cubic-bezier(.15, .7, .15, 1)" });
    },
  };
}
