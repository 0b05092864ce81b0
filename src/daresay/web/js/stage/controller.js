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
export function controller({ room, view }, { card, holdings }, showing, peek) {
  const person = everyone(room).find(({ name }) => name === room.you);
  if (!person) return null;
  const seat = person.seat === null ? null : room.seats[person.seat];
  const role = seat ? seat.members && seat.name : say("Audience");
  const name = h("h2", {}, h("bdi", {}, person.name), role && h("small", {}, role));
  const now = view.new_table
    ? say("The TV shows how to play, until the first move.")
    : card && [h("b", {}, card.whose?.name), h("span", { dir: directionOf(card.text) }, card.text)];
  return h(
    "section",
    { class: "controller", "data-showing": showing, "--colour": COLOURS[person.colour] },
    showing !== "floor" && h("div", { class: "you" }, pawn(person), showing === "player" && name, holdings),
    showing === "player" && now && h("p", { class: "now" }, now),
    peek,
  );
}
