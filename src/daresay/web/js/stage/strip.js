/** The scores, in one slim strip. */

import { h } from "../lib/dom.js";
import { say } from "../lib/sentences.js";
import { pawn } from "./pawns.js";

/**
 * @typedef {object} Entry
 * @property {number} seat
 * @property {number} score
 * @property {"current" | "thinking" | "out" | false} mark
 * @property {import("../lib/dom.js").Child} shows What follows the name.
 */

const MOST = 12;

/** @type {(room: import("../room/types.js").Room, caption: string, entries: Entry[], hidden: boolean) => HTMLElement} */
export function strip({ seats, you, mine }, caption, entries, hidden) {
  const own = you ? mine[0] : undefined;
  const shown = fewEnough(entries, own);
  const more = entries.length - shown.length;
  const isLong = shown.reduce((sum, { seat }) => sum + seats[seat].name.length + 8, 0) > 75;
  const items = shown.map(({ seat, mark, shows }) =>
    h(
      "li",
      {
        key: seat,
        "data-seat": seat,
        class: `${mark || ""} ${seat === own ? "own" : ""}`,
        "aria-current": mark === "current" && "true",
      },
      pawn(seats[seat]),
      h("bdi", { key: mark || "", onarrive: mark === "current" && bringIntoView }, seats[seat].name),
      !seats[seat].here && h("small", {}, say("away")),
      seat === own && h("span", { class: "unseen" }, say("you")),
      shows,
    ),
  );
  return h(
    "ol",
    { class: isLong ? "strip many" : "strip", hidden, tabindex: 0, "aria-label": say("Players") },
    caption && h("li", { class: "caption" }, caption),
    items,
    more > 0 && h("li", { class: "caption" }, say("{number} more", { number: more })),
  );
}

/** @param {Element} name Of the player whose turn has come. */
function bringIntoView(name) {
  const [item, list] = [name.closest("li"), name.closest("ol")];
  requestAnimationFrame(
    () => item && list?.scrollTo(item.offsetLeft + item.offsetWidth + 8 - list.clientWidth, 0),
  );
}

/**
 * Of a crowd: oneself, whoever is awaited, and then the leaders.
 * @type {(entries: Entry[], own: number | undefined) => Entry[]}
 */
function fewEnough(entries, own) {
  if (entries.length <= MOST) return entries;
  /** @param {Entry} entry */
  const rank = ({ seat, mark }) => (seat === own ? 2 : Number(mark === "current" || mark === "thinking"));
  return [...entries]
    .sort((one, other) => rank(other) - rank(one) || other.score - one.score)
    .slice(0, MOST - 1);
}
