/** The totals of a whole-table round. The largest is on top, and they come up one by one from the bottom. */

import { h } from "../../js/lib/dom.js";
import { say } from "../../js/lib/sentences.js";
import { hold } from "../../js/room/tap-guard.js";
import { flourish } from "../../js/stage/animation.js";
import { play } from "../../js/stage/sound.js";

/** @import { Total } from "./types.js" */

const MOST_TOTALS = 5;
const BETWEEN_TOTALS = 700;

/** @param {Total[]} smallestFirst */
export function totals(smallestFirst) {
  const shown = smallestFirst.slice(-MOST_TOTALS);
  if (!shown.length) return null;
  const rest = smallestFirst.slice(0, -MOST_TOTALS).reduce((sum, total) => sum + total.count, 0);
  const most = shown[shown.length - 1].count;
  const rows = shown.map(({ label, count }) =>
    h(
      "li",
      { class: count === most && "top", "--share": count / most },
      h("bdi", {}, label),
      h("b", {}, count),
    ),
  );
  const others = rest > 0 && h("li", { class: "rest" }, say("Others"), h("b", {}, rest));
  return h("ol", { class: "totals", onarrive: reveal }, rows.reverse(), others);
}

/** @param {Element} list */
function reveal(list) {
  const rows = [...list.querySelectorAll("li:not(.rest)")].reverse();
  rows.forEach((row, place) => {
    const frames = { opacity: [0, 1], transform: ["scale(.8)", "none"] };
    flourish(row, frames, 300, { delay: BETWEEN_TOTALS * (place + 1), fill: "backwards" }).onfinish = () =>
      row.isConnected && play(row.matches(".top") ? "good" : "tick");
  });
  play("drums");
  hold("next", BETWEEN_TOTALS * (rows.length + 1));
}
