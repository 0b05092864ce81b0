/** A phone beside a TV shows its own player. The game's floor is one tap away. */

import { directionOf } from "../direction.js";
import { byId, h, redraw } from "../dom.js";
import { COLOURS, pawn } from "../pawns.js";
import { everyone } from "../people.js";
import { say } from "../say.js";

/** @import { State } from "../types.js" */

/** @param {string} peek The words on the button that shows the floor. */
export function makeController(peek) {
  const you = h("div", { class: "you" });
  const now = h("p", { class: "now" });
  const button = h("button", { class: "button small", onclick: () => setPeeking(!isPeeking) });
  const element = h("section", { class: "controller" }, you, now, button);
  let isPeeking = false;
  let hadMoves = false;

  /** @param {boolean} peeking */
  function setPeeking(peeking) {
    isPeeking = peeking;
    button.textContent = peeking ? say("Back to you") : peek;
    byId("inside").classList.toggle("peeking", peeking);
  }
  setPeeking(false);

  return {
    element,
    /**
     * @param {State} state
     * @param {{card: string | undefined, whose: string, isYours: boolean, needsFloor?: boolean}} moment
     * @param {unknown} shows
     * @param {() => (Node | false)[]} holdings
     */
    draw(state, { card, whose, isYours, needsFloor = false }, shows, holdings) {
      const { room, view } = state;
      const person = everyone(room).find(({ name }) => name === room.you);
      if (!person) return;
      const hasMoves = state.actions.length > 0 || (isYours && Boolean(card));
      // A turn that comes, or goes, brings the phone back to its player.
      if (hasMoves !== hadMoves || needsFloor) setPeeking(needsFloor);
      hadMoves = hasMoves;
      byId("inside").classList.toggle("holds-the-card", isYours && Boolean(card));
      element.style.setProperty("--colour", COLOURS[person.colour]);
      const seat = person.seat === null ? null : room.seats[person.seat];
      const role = seat ? seat.members && seat.name : say("Audience");
      redraw(you, [person, role, shows], () => [
        pawn(person),
        h("h2", {}, h("bdi", {}, person.name), role && h("small", {}, role)),
        holdings(),
      ]);
      redraw(now, [view.new_table, card, whose], () =>
        view.new_table
          ? say("The TV shows how to play, until the first move.")
          : card && [h("b", {}, whose), h("span", { dir: directionOf(card) }, card)],
      );
    },
  };
}
