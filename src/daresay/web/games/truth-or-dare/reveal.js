/** What the rounds' results have in common. */

import { h } from "../../js/lib/dom.js";
import { say } from "../../js/lib/sentences.js";
import { hold } from "../../js/room/tap-guard.js";
import { flourish } from "../../js/stage/animation.js";
import { pawn } from "../../js/stage/pawns.js";
import { play } from "../../js/stage/sound.js";

const BETWEEN = 800;
const MOST_NAMED = 3;
const MOST_PAWNS = 8;

/** @param {Element} place Whatever in it has `data-reveal` comes up in that order, after a drum roll. */
export function oneByOne(place) {
  const order = (/** @type {Element} */ part) => Number(part.getAttribute("data-reveal"));
  const parts = [...place.querySelectorAll("[data-reveal]")].sort((one, other) => order(one) - order(other));
  parts.forEach((part, nth) => {
    const frames = { opacity: [0, 1], transform: ["scale(.8)", "none"] };
    flourish(part, frames, 300, { delay: BETWEEN * (nth + 1), fill: "backwards" }).onfinish = () =>
      part.isConnected && play(part.matches(".top") ? "good" : "tick");
  });
  play("drums");
  hold("next", BETWEEN * (parts.length + 1));
}

/**
 * Some people, by name while they are few.
 * @param {number[]} seats
 * @param {import("../../js/room/types.js").Room} room
 */
export function crowd(seats, room, mostNamed = MOST_NAMED) {
  const more = seats.length - MOST_PAWNS;
  const faces = seats.slice(0, MOST_PAWNS).map((seat) => {
    const who = room.seats[seat];
    return h("span", {}, pawn(who), h("bdi", { class: seats.length > mostNamed && "unseen" }, who.name));
  });
  return h(
    "span",
    { class: "crowd" },
    faces,
    more > 0 && h("small", {}, say("{number} more", { number: more })),
  );
}
