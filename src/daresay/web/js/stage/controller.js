/** A phone beside a TV shows its own player, and a card only if that is theirs to read or do. */

import { h } from "../lib/dom.js";
import { directionOf, say } from "../lib/sentences.js";
import { everyone } from "../room/state.js";
import { COLOURS, pawn } from "./pawns.js";

/**
 * @param {import("../room/types.js").State} state
 * @param {import("./stage.js").Scene} scene
 * @param {import("./stage.js").Showing} showing
 * @param {HTMLElement} peek The button that shows the floor, or goes back.
 */
export function controller({ room, view }, { card, score, holdings }, showing, peek) {
  const person = everyone(room).find(({ name }) => name === room.you);
  if (!person) return null;
  /**
   * One element in every layout, so that its button keeps the focus.
   * @type {(layout: string, ...parts: import("../lib/dom.js").Child[]) => HTMLElement}
   */
  const panel = (layout, ...parts) =>
    h("section", { class: `controller ${layout}`, "--colour": COLOURS[person.colour] }, parts, peek);
  if (showing === "floor") return panel("bare");
  if (showing === "card") return panel("slim", pawn(person), h("div", { class: "holdings" }, score));

  const seat = person.seat === null ? null : room.seats[person.seat];
  const role = seat ? seat.members && seat.name : say("Audience");
  const name = h("h2", {}, h("bdi", {}, person.name), role && h("small", {}, role));
  const now = view.new_table
    ? say("The TV shows how to play, until the first move.")
    : card && [h("b", {}, card.whose?.name), h("span", { dir: directionOf(card.text) }, card.text)];
  return panel(
    "whole",
    h("div", { class: now ? "you modest" : "you" }, pawn(person), name, holdings),
    now && h("p", { class: "now", tabindex: 0 }, now),
  );
}
