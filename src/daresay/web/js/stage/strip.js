/** The scores, in one slim strip. */

import { h, redraw } from "../dom.js";
import { pawn } from "../pawns.js";
import { say } from "../say.js";

/** @import { Room } from "../types.js" */

/**
 * @typedef {object} Entry
 * @property {number} seat
 * @property {number} score
 * @property {"current" | "thinking" | "out" | false} mark
 * @property {() => (Node | false)[]} shows What follows the name.
 */

const MOST = 12;

export function makeStrip() {
  const element = h("ol", { class: "strip", tabindex: 0, "aria-label": say("Players") });
  return {
    element,
    /**
     * @param {Room} room
     * @param {string} caption
     * @param {Entry[]} entries
     * @param {unknown} shows Whatever else their `shows` go by.
     */
    draw(room, caption, entries, shows) {
      const own = room.you ? room.mine[0] : undefined;
      const shown = fewEnough(entries, own);
      const more = entries.length - shown.length;
      element.classList.toggle(
        "many",
        shown.reduce((sum, { seat }) => sum + room.seats[seat].name.length + 8, 0) > 75,
      );
      const changed = redraw(element, [room.seats, own, caption, entries, shows], () => [
        caption && h("li", { class: "caption" }, caption),
        shown.map(({ seat, mark, shows }) =>
          h(
            "li",
            {
              "data-seat": seat,
              class: `${mark || ""} ${seat === own ? "own" : ""}`,
              "aria-current": mark === "current" && "true",
            },
            pawn(room.seats[seat]),
            h("bdi", {}, room.seats[seat].name),
            !room.seats[seat].here && h("small", {}, say("away")),
            seat === own && h("span", { class: "unseen" }, say("you")),
            shows(),
          ),
        ),
        more > 0 && h("li", { class: "caption" }, say("{number} more", { number: more })),
      ]);
      const current = element.querySelector(".current");
      if (changed && current instanceof HTMLElement)
        requestAnimationFrame(() =>
          element.scrollTo(current.offsetLeft + current.offsetWidth + 8 - element.clientWidth, 0),
        );
    },
  };
}

/**
 * Of a crowd: oneself, whoever is awaited, and then the leaders.
 * @param {Entry[]} entries
 * @param {number | undefined} own
 */
function fewEnough(entries, own) {
  if (entries.length <= MOST) return entries;
  /** @param {Entry} entry */
  const rank = ({ seat, mark }) => (seat === own ? 2 : Number(mark === "current" || mark === "thinking"));
  return [...entries]
    .sort((one, other) => rank(other) - rank(one) || other.score - one.score)
    .slice(0, MOST - 1);
}
