/** A phone beside a TV shows its own player, in one slim line while there is a card. */

import { h } from "../lib/dom.js";
import { say } from "../lib/sentences.js";
import { everyone } from "../room/state.js";
import { COLOURS, pawn } from "./pawns.js";

/**
 * @param {import("../room/types.js").State} state
 * @param {import("./stage.js").Scene} scene
 * @param {import("./stage.js").Showing} showing
 * @param {HTMLElement} peek The button that shows the floor, or goes back.
 */
export function controller({ room }, { score, holdings }, showing, peek) {
  const person = everyone(room).find(({ name }) => name === room.you);
  if (!person) return null;
  /**
   * One element in every layout, so that its button keeps the focus.
   * @type {(layout: string, ...parts: import("../lib/dom.js").Child[]) => HTMLElement}
   */
  const panel = (layout, ...parts) =>
    h("section", { class: `controller row ${layout}`, "--colour": COLOURS[person.colour] }, parts, peek);
  if (showing === "floor") return panel("bare");
  if (showing === "card") return panel("slim", pawn(person), h("div", { class: "holdings" }, score));

  const seat = person.seat === null ? null : room.seats[person.seat];
  const role = seat ? seat.members && seat.name : say("Audience");
  const name = h("h2", {}, h("bdi", {}, person.name), role && h("small", {}, role));
  return panel("whole", h("div", { class: "you" }, pawn(person), name, holdings));
}
