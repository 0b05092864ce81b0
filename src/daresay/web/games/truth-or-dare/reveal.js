/** What the rounds' results have in common. */

import { h } from "../../js/lib/dom.js";
import { say } from "../../js/lib/sentences.js";
import { hold } from "../../js/room/tap-guard.js";
import { flourish } from "../../js/stage/animation.js";
import { announce } from "../../js/stage/announcer.js";
import { pawn } from "../../js/stage/pawns.js";
import { play } from "../../js/stage/sound.js";

const BETWEEN = 800;
/** What a pawn and a gap take, in letters. */
const PAWN = 4;

/**
 * @param {Element} place Whatever in it has `data-reveal` comes up in that order, after a drum roll.
 * @param {string[]} lines The same, for a screen reader.
 */
export function oneByOne(place, lines) {
  const order = (/** @type {Element} */ part) => Number(part.getAttribute("data-reveal"));
  const parts = [...place.querySelectorAll("[data-reveal]")].sort((one, other) => order(one) - order(other));
  parts.forEach((part, nth) => {
    const frames = { opacity: [0, 1], transform: ["scale(.8)", "none"] };
    flourish(part, frames, 300, { delay: BETWEEN * (nth + 1), fill: "backwards" }).onfinish = () =>
      part.isConnected && play(part.matches(".top") ? "good" : "tick");
  });
  announce(lines.join("; "));
  play("drums");
  hold("next", BETWEEN * (parts.length + 1));
}

/**
 * As many people by name as there are letters for, and how many more there are.
 * @param {number[]} seats
 * @param {import("../../js/room/types.js").Room} room
 */
export function named(seats, room, letters = 90) {
  let used = 0;
  const shown = seats
    .map((seat) => room.seats[seat])
    .filter(({ name }, place) => {
      used += name.length + PAWN;
      return place === 0 || used <= letters;
    });
  const more = seats.length - shown.length;
  return h(
    "span",
    { class: "named" },
    shown.map((seat) => h("span", {}, pawn(seat), h("bdi", { class: "cut" }, seat.name))),
    more > 0 && h("span", {}, say("{number} more", { number: more })),
  );
}
