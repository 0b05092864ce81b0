/** The end screen's account of the evening. */

import { h, written } from "../../js/lib/dom.js";
import { list, say, sayCount } from "../../js/lib/sentences.js";

/** @import { Game, Tally } from "./types.js" */

/** @type {(heading: string, ...content: import("../../js/lib/dom.js").Child[]) => HTMLElement} */
export function framed(heading, ...content) {
  return h("div", { class: "penalty" }, h("small", {}, heading), content);
}

/** @param {Game} game */
export function recollections({ recap, players, rounds }) {
  if (!recap) return [];
  const highlights = recap.highlights.map((text) => written("p", text));
  const tallies = players.map(({ name }, seat) =>
    h("li", {}, h("b", {}, h("bdi", {}, name), ":"), " ", deeds(recap.records[seat])),
  );
  return [
    recap.closing && framed(say("To close the evening"), written("p", recap.closing)),
    rounds > 0 && h("ul", { class: "tallies" }, tallies),
    highlights.length > 0 && framed(say("You starred"), highlights),
    h("small", {}, sayCount("{count} round played", "{count} rounds played", rounds)),
    recap.remembered && h("small", {}, say("Remembered behind your PIN, until you erase this game.")),
  ];
}

/** @param {Tally} tally */
function deeds({ truths, dares, skips }) {
  return list([
    sayCount("{count} truth told", "{count} truths told", truths),
    sayCount("{count} dare done", "{count} dares done", dares),
    sayCount("{count} skip", "{count} skips", skips),
  ]);
}
