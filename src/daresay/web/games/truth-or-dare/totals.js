/** The totals of a whole-table round. They come up one by one, the largest last, and then who guessed right. */

import { h } from "../../js/lib/dom.js";
import { say } from "../../js/lib/sentences.js";
import { pawn } from "../../js/stage/pawns.js";
import { named, oneByOne } from "./reveal.js";

/** @import { Seat } from "../../js/room/types.js" */
/** @import { State, Total } from "./types.js" */

const MOST_TOTALS = 4;

/** @param {State} state */
export function totals({ view: { game }, room }) {
  const { totals: smallestFirst = [], guessed_right: right = [] } = game;
  if (!smallestFirst.length) return null;
  const counts = game.card?.kind === "most_likely" ? people(smallestFirst, room.seats) : sides(smallestFirst);
  const guessers = h(
    "p",
    { class: "guessers", "data-reveal": MOST_TOTALS },
    right.length ? [say("Guessed right, +1:"), named(right, room)] : say("Nobody saw that coming."),
  );
  const lines = smallestFirst.map(({ label, count }) => `${label}: ${count}`).reverse();
  const onarrive = (/** @type {Element} */ place) => oneByOne(place, lines);
  return h("div", { class: "results", onarrive }, counts, guessers);
}

/** @param {Total[]} smallestFirst */
function sides(smallestFirst) {
  const most = smallestFirst[1].count;
  const inOrder = [...smallestFirst].sort((one, other) => one.choice - other.choice);
  const panels = inOrder.map(({ label, count }) => {
    const look = { class: count === most && "top", "data-reveal": Number(count === most) };
    return h("li", look, h("b", {}, count), h("bdi", {}, label));
  });
  return h("ol", { class: "totals sides" }, panels);
}

/** @type {(smallestFirst: Total[], seats: Seat[]) => HTMLElement} */
function people(smallestFirst, seats) {
  const shown = smallestFirst.slice(-MOST_TOTALS);
  const rest = smallestFirst.slice(0, -MOST_TOTALS).reduce((sum, total) => sum + total.count, 0);
  const most = shown[shown.length - 1].count;
  const rows = shown.map(({ label, count, choice }, place) => {
    const look = { class: count === most && "top", "--share": count / most, "data-reveal": place };
    return h("li", look, pawn(seats[choice]), h("bdi", { class: "cut" }, label), h("b", {}, count));
  });
  const others = rest > 0 && h("li", { class: "rest" }, say("Others"), h("b", {}, rest));
  return h("ol", { class: "totals" }, rows.reverse(), others);
}
