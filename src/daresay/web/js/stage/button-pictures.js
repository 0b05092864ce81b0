/** A picture for each main button of the games for groups, on a device where somebody does not read. */

import { icon } from "../lib/dom.js";
import { everyone, state } from "../room/state.js";
import { pawn } from "./pawns.js";

const FRAME = "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z";
const TICK = "M4 13l5 6L20 6";
const CROSS = "M6 6l12 12M18 6L6 18";
const BOLT = "M13 2L5 14h6l-1 8 9-12h-6z";
const ONWARD = "M4 6l6 6-6 6M13 6l6 6-6 6";
const EYE = "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z";
const ROUND = "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5";
/** The first and the second of two choices, in the order in which they are read out. */
const PIPS = [`${FRAME}M11.5 12h1`, `${FRAME}M8.5 15h1M14.5 9h1`];

/** By an offer's whole id, or else by its verb, or its yes or no. @type {Record<string, string>} */
const PICTURES = {
  start: "M7 4l13 8-13 8z",
  roll: `${FRAME}M8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1`,
  "choose:truth": "M6 4h12a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3h-6l-5 5v-5H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  "choose:dare": BOLT,
  attempt: BOLT,
  done: TICK,
  agree: TICK,
  "take-on": TICK,
  "come-back": TICK,
  refuse: CROSS,
  disagree: CROSS,
  skip: ONWARD,
  pass: ONWARD,
  "use-pass": ONWARD,
  "use-printed": "M6 3h12v18H6zM10 9h4M10 14h4",
  uncover: EYE,
  "show-answer": EYE,
  next: ROUND,
  "stay-outside": ROUND,
  "turn-in": "M3 7l5 4 4-7 4 7 5-4-2 12H5z",
  true: TICK,
  false: CROSS,
};

export function wantsPictures() {
  const { you, mine } = state.room;
  const isHere = (/** @type {import("../room/state.js").Guest} */ { name, seat }) =>
    name === you || (seat !== null && mine.includes(seat));
  return everyone(state.room).some((person) => !person.reads && isHere(person));
}

/** @param {import("../room/types.js").Offer} offer */
export function buttonPicture({ id, group, label, caption = label }) {
  const [whole] = id.split("@");
  const [verb, value] = whole.split(":");
  if (group === "many") {
    const person = everyone(state.room).find(({ name }) => name === caption);
    return person ? pawn(person) : null;
  }
  if (verb === "return-to") return arrow(Number(value));
  const sides = state.view.game?.card?.kind === "never_have_i" ? [TICK, CROSS] : PIPS;
  const isASide = verb === "answer" || verb === "guess";
  const path = isASide ? sides[Number(value)] : (PICTURES[whole] ?? PICTURES[verb] ?? PICTURES[value]);
  return path ? icon(path) : null;
}

/** @param {number} square One of the 40 round Dare!'s board, clockwise from the top left. It points there. */
function arrow(square) {
  const picture = icon("M18 18L6 6m0 9V6h9");
  picture.style.transform = `rotate(${square / 40}turn)`;
  return picture;
}
