/** Between cards: the board, whose turn it is, and the activities that are running. */

import { h, patch, svg, written } from "../../js/lib/dom.js";
import { say } from "../../js/lib/sentences.js";
import { isReady } from "../../js/room/tap-guard.js";
import { pawn } from "../../js/stage/pawns.js";
import { boardPicture } from "./board.js";
import { makeDie, makePawns } from "./pieces.js";

/** @import { Show } from "../../js/stage/animation.js" */
/** @import { Square, State } from "./types.js" */

const MOST_ACTIVITIES = 3;

/**
 * @param {Square[]} squares
 * @param {import("../../js/room/types.js").Act} act
 */
export function makeFloor(squares, act) {
  // One die lies on the board. A wide screen has room for a large one beside it.
  const [die, largeDie, pawns] = [makeDie("translate(800 300)"), makeDie(""), makePawns(squares)];
  const board = h("div", { class: "board-place" });
  const hint = h("p", { class: "hint" }, say("Tap a square"));
  const [turn, reminder] = [h("div", { class: "turn" }), h("ul", { class: "reminder" })];
  const tray = svg(
    "svg",
    { class: "tray", viewBox: "-120 -120 240 240", "aria-hidden": "true" },
    largeDie.element,
  );
  const element = h("div", {}, board, hint, h("div", { class: "beside" }, turn, tray, reminder));
  /** @type {string[]} */
  let offered = [];

  // Shortcuts for a pointer. The same moves are buttons in the dock.
  element.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const square = target.closest("[data-square]")?.getAttribute("data-square");
    const id = target.closest(".die") ? "roll" : `return-to:${square}`;
    if (offered.includes(id) && isReady(id)) act(id);
  });

  /** @param {State} state */
  function draw(state) {
    const { game } = state.view;
    const { seats, mine } = state.room;
    offered = state.actions.map((action) => action.id);
    /** @param {Element} place The picture is large, so it is made once, however often the floor comes back. */
    function onarrive(place) {
      if (place.firstChild) return;
      place.appendChild(boardPicture(squares, game.target)).append(die.element, pawns.element);
      place.querySelector(".felt")?.after(pawns.lanes);
    }
    patch(board, h("div", { key: game.target, onarrive }));
    for (const square of board.querySelectorAll("[data-square]")) {
      square.classList.toggle("open", offered.includes(`return-to:${square.getAttribute("data-square")}`));
    }
    hint.hidden = !board.querySelector(".open");
    element.classList.toggle("choosing", !hint.hidden);
    element.dataset.phase = game.phase;
    tray.classList.remove("thrown");
    for (const each of [die, largeDie]) each.draw(game.roll ?? 5);
    pawns.draw(state);
    const seat = seats[game.mover];
    patch(
      turn,
      pawn(seat),
      h("h2", { "--letters": game.performer.length }, h("bdi", {}, game.performer)),
      game.phase === "plotting" ? h("p", {}, say("Look away!")) : seat.members && h("p", {}, seat.name),
    );
    const tasks = game.players.flatMap(({ activity }, seat) => (activity ? [{ seat, activity }] : []));
    tasks.sort((one, other) => Number(mine.includes(other.seat)) - Number(mine.includes(one.seat)));
    const lines = tasks.slice(0, MOST_ACTIVITIES).map(({ seat, activity }) => {
      const name = h("span", { class: "unseen" }, seats[seat].name);
      return h("li", {}, pawn(seats[seat]), name, written("span", activity));
    });
    patch(reminder, lines);
  }

  return {
    element,
    draw,
    hop: pawns.hop,
    /** @type {(face: number, show: Show) => Promise<void>} */
    async roll(face, show) {
      show.sound("rattle");
      tray.classList.add("thrown");
      await Promise.all([die.roll(face, show), largeDie.roll(face, show)]);
    },
  };
}
