/** Each player has a shape as well as a colour, so that nothing is told by colour alone. */

import { svg } from "../lib/dom.js";
import { say } from "../lib/sentences.js";

/** @type {Record<string, string>} */
export const COLOURS = {
  red: "#ff6b6b",
  sky: "#62d0ff",
  gold: "#ffd23f",
  green: "#4cd97b",
  violet: "#c39bff",
  orange: "#ff9f43",
  pink: "#ff9ad5",
  teal: "#2fe0cf",
  lime: "#c6f04d",
  blue: "#8098ff",
  brown: "#d1a074",
  white: "#f4f1ff",
};

/** @type {Record<string, string>} */
export const PAWNS = {
  star: "M12 2l3 6.6 7 .8-5.2 4.8 1.4 7L12 17.7l-6.2 3.5 1.4-7L2 9.4l7-.8z",
  moon: "M13 2.5a9.6 9.6 0 1 0 8.5 12.5A8 8 0 0 1 13 2.5z",
  bolt: "M14.5 1.5L4.5 14h6l-1.5 8.5L19.5 10h-6z",
  heart: "M12 21.5L3.6 12.8a5.4 5.4 0 0 1 8.4-6.6 5.4 5.4 0 0 1 8.4 6.6z",
  crown: "M2 6l5.5 5L12 3l4.5 8L22 6l-2.5 14h-15z",
  ghost: "M4 22V10a8 8 0 0 1 16 0v12l-4-3-4 3-4-3zM8 8v4h2.6V8zm5.4 0v4H16V8z",
  cat: "M3 3l6 4h6l6-4v11c0 5-4 7.5-9 7.5S3 19 3 14zM7 11v4h2.6v-4zm7.4 0v4H17v-4z",
  fish: "M1.5 12C6 3.5 14 4.5 17.5 10L22 6v12l-4.5-4C14 19.5 6 20.5 1.5 12zM6.5 10v2.4H9V10z",
  flower:
    "M8 8a4.3 4.3 0 1 1 8 0 4.3 4.3 0 1 1 0 8 4.3 4.3 0 1 1-8 0 4.3 4.3 0 1 1 0-8zm4 1.5L9.5 12l2.5 2.5 2.5-2.5z",
  rocket: "M12 1c4 3 5 8 4.5 12l3.5 4v4l-5-2.5H9L4 21v-4l3.5-4C7 9 8 4 12 1zm0 6l-2 2 2 2 2-2z",
  gem: "M6.5 4h11L23 10 12 22 1 10z",
  leaf: "M21 3C8 2 2 9 5 17l-3 3.5L3.5 22 7 19c8 3 15-3 14-16z",
};

/** @type {Record<string, string>} */
export const STYLE_NAMES = {
  red: say("red"),
  sky: say("sky"),
  gold: say("gold"),
  green: say("green"),
  violet: say("violet"),
  orange: say("orange"),
  pink: say("pink"),
  teal: say("teal"),
  lime: say("lime"),
  blue: say("blue"),
  brown: say("brown"),
  white: say("white"),
  star: say("star"),
  moon: say("moon"),
  bolt: say("bolt"),
  heart: say("heart"),
  crown: say("crown"),
  ghost: say("ghost"),
  cat: say("cat"),
  fish: say("fish"),
  flower: say("flower"),
  rocket: say("rocket"),
  gem: say("gem"),
  leaf: say("leaf"),
};

const EYE = "M1 12C6 3 18 3 23 12 18 21 6 21 1 12zm11-4a4 4 0 1 0 0 8 4 4 0 0 0 0-8z";
/** What those without a seat wear. */
export const AUDIENCE = { colour: "white", pawn: "eye" };

/**
 * A pawn of radius 20 around the origin, for use inside a picture.
 * @param {{colour: string, pawn: string}} style
 */
export function pawnShape({ colour, pawn }) {
  return svg(
    "g",
    {},
    svg("circle", { r: 19, fill: COLOURS[colour], stroke: "#1b1040", "stroke-width": 2.5 }),
    svg("path", {
      d: PAWNS[pawn] ?? EYE,
      fill: "#1b1040",
      "fill-rule": "evenodd",
      transform: "translate(-12 -12)",
    }),
  );
}

/** @param {{colour: string, pawn: string}} style */
export function pawn(style) {
  return svg("svg", { class: "pawn", viewBox: "-21 -21 42 42", "aria-hidden": "true" }, pawnShape(style));
}
