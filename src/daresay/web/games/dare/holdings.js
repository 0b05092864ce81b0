/** What a player holds: chips, pass cards and an activity. */

import { h, icon, written } from "../../js/lib/dom.js";
import { say, sayCount } from "../../js/lib/sentences.js";
import { SQUARES } from "./board.js";

/** @import { Player } from "./types.js" */

// Translators: the one letter on a small picture of a pass card.
const PASS = say("P");

/**
 * @param {Player} player
 * @param {number} target
 */
export function chips(player, target) {
  const label = sayCount("{held}/{count} chip", "{held}/{count} chips", target, { held: player.chips });
  return h(
    "span",
    { class: player.chips >= target ? "chips row ready" : "chips row", role: "img", "aria-label": label },
    h("i", { class: "chip" }),
    h("b", {}, player.chips),
    h("small", {}, `/${target}`),
  );
}

/** @param {Player} player */
export function passes(player, withWords = false) {
  const label = sayCount("{count} pass card", "{count} pass cards", player.passes);
  return h(
    "span",
    { class: "passes row", role: "img", "aria-label": label, title: label },
    Array.from({ length: player.passes }, () => h("i", {}, PASS)),
    withWords && h("small", {}, label),
  );
}

/** @param {string} text */
export function activity(text) {
  return h("p", { class: "task" }, icon(SQUARES.activity.path), written("span", text));
}
