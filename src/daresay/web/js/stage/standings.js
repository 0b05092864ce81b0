/** The night's points, from all of its games. */

import { h } from "../dom.js";
import { pawn } from "../pawns.js";
import { say } from "../say.js";

/** @import { Room } from "../types.js" */

const MOST = 10;

/** @param {Room} room */
export function standings({ standings: all = [], you, champions }) {
  if (!all[0]?.points) return null;
  const shown = all.length > MOST ? all.filter(({ name }, place) => place < MOST - 2 || name === you) : all;
  const rows = shown.map((person) =>
    h(
      "li",
      { class: person.points === all[0].points && "leader" },
      pawn(person),
      h("bdi", {}, person.name),
      h("b", {}, person.points),
    ),
  );
  const more = all.length - shown.length;
  return h(
    "section",
    { class: "standings" },
    h("h3", {}, champions ? say("The whole night") : say("The night so far")),
    h("ol", {}, rows, more > 0 && h("li", {}, say("{number} more", { number: more }))),
  );
}
