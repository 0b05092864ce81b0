/** The end screen's account of the evening. */

import { h } from "../../js/lib/dom.js";
import { directionOf, list, say, sayCount } from "../../js/lib/sentences.js";

/** @import { Game, Tally } from "./types.js" */

/** @param {Game} game */
export function recollections({ recap, players, rounds }) {
  if (!recap) return [];
  /** @type {(heading: string, texts: string[]) => HTMLElement} */
  const quoted = (heading, texts) =>
    h(
      "div",
      { class: "penalty" },
      h("small", {}, heading),
      texts.map((text) => h("p", { dir: directionOf(text) }, text)),
    );
  const tallies = players.map(({ name }, seat) =>
    h("li", {}, h("b", {}, h("bdi", {}, name), ":"), " ", deeds(recap.records[seat])),
  );
  return [
    recap.closing && quoted(say("To close the evening"), [recap.closing]),
    rounds > 0 && h("ul", { class: "tallies" }, tallies),
    recap.highlights.length > 0 && quoted(say("You starred"), recap.highlights),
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
