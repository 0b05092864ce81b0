/** Everyone's score, in one slim strip. */

import { h } from "../lib/dom.js";
import { say } from "../lib/sentences.js";
import { pawn } from "./pawns.js";

/**
 * @typedef {object} Entry
 * @property {number} seat
 * @property {"current" | "thinking" | "out" | false} mark
 * @property {import("../lib/dom.js").Child} shows What follows the name.
 */

const LETTERS_IN_A_LINE = 75;
/** Of more people, a TV's strip has each name under its pawn, in two rows. */
const MOST_IN_LINES = 20;
/** So many get a second line on a phone, where more scroll. */
const FAMILY = 4;
/** In letters: a line of a TV's strip, and what a pawn and a score take of it. */
const [TV_LINE, BESIDE_A_NAME] = [100, 9];
const [SHORTEST_CUT, LONGEST_NAME] = [8, 24];

/** @type {(room: import("../room/types.js").Room, caption: string, entries: Entry[], hidden: boolean) => HTMLElement} */
export function strip({ seats, you, mine }, caption, entries, hidden) {
  const own = you ? mine[0] : undefined;
  const isLong = entries.reduce((sum, { seat }) => sum + seats[seat].name.length + 8, 0) > LETTERS_IN_A_LINE;
  const items = entries.map(({ seat, mark, shows }) =>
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
  if (own !== undefined) requestAnimationFrame(clearOfOwn);
  const letters = lettersEach(entries.map(({ seat }) => seats[seat].name.length));
  return h(
    "div",
    {
      class: isLong ? "strip many" : "strip",
      "data-few": entries.length <= FAMILY,
      "data-packed": entries.length > MOST_IN_LINES,
      "--in-a-row": Math.ceil(entries.length / 2),
      "--letters": letters,
      hidden,
    },
    caption && h("p", { class: "caption" }, caption),
    h("ol", { tabindex: 0, "aria-label": say("Players") }, items),
  );
}

/** @param {number[]} lengths On a TV, long names get the room that short ones leave. */
function lettersEach(lengths) {
  const room = TV_LINE * (lengths.length > 8 ? 3 : 2);
  const needed = (/** @type {number} */ most) =>
    lengths.reduce((sum, length) => sum + Math.min(length, most) + BESIDE_A_NAME, 0);
  let letters = LONGEST_NAME;
  while (letters > SHORTEST_CUT && needed(letters) > room) letters--;
  return letters;
}

/** @param {Element} name Of the player whose turn has come. */
function bringIntoView(name) {
  const [item, list] = [name.closest("li"), name.closest("ol")];
  requestAnimationFrame(() => {
    if (!item || !list) return;
    const least = item.offsetLeft + item.offsetWidth + 8 - list.clientWidth;
    list.scrollTo(stopsOf(list).find((stop) => stop >= least) ?? least, 0);
  });
}

/** Scores change width, which would leave one half under the phone's own. */
function clearOfOwn() {
  const list = document.querySelector(".strip ol");
  if (!list?.scrollLeft) return;
  const away = (/** @type {number} */ stop) => Math.abs(stop - list.scrollLeft);
  list.scrollTo(stopsOf(list).sort((one, other) => away(one) - away(other))[0], 0);
}

/** @param {Element} list How far it can scroll and still start with a whole score. */
function stopsOf(list) {
  const others = [...list.querySelectorAll("li")].filter((item) => !item.matches(".own"));
  return others.map((item) => item.offsetLeft - others[0].offsetLeft);
}
