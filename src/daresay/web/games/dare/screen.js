/** Dare! on a screen: draws a state, and acts out each event. */

import { confetti } from "../../js/confetti.js";
import { directionOf } from "../../js/direction.js";
import { h, redraw } from "../../js/dom.js";
import { isReady } from "../../js/readiness.js";
import { say, sayCount } from "../../js/say.js";
import { boardPicture } from "./board.js";
import { makeCard } from "./card.js";
import { makeDie, makePawns } from "./pieces.js";
import { endScreen } from "./recap.js";
import { makeRoster } from "./roster.js";

/** @import { GameModule } from "../../js/types.js" */
/** @import { State } from "./types.js" */

export const presets = [
  { label: say("Short game"), options: { target: 6 } },
  { label: say("Full game"), options: { target: 12 } },
];

/** @type {GameModule["mount"]} */
export function mount({ stage, side, backdrop: squares, act }) {
  const [die, pawns, card, roster] = [makeDie(), makePawns(squares), makeCard(), makeRoster(side)];
  const board = h("div", { class: "board-place" });
  const hint = h("p", { class: "hint" }, say("Tap a square"));
  const table = h("div", { class: "table" }, board, hint, card.element);
  const ending = h("div", { class: "ending-place" });
  stage.replaceChildren(table, ending);
  /** @type {string[]} */
  let offered = [];

  // Shortcuts for a pointer. The same moves are buttons in the dock.
  board.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const square = target.closest("[data-square]")?.getAttribute("data-square");
    const id = target.closest(".die") ? "roll" : `return-to:${square}`;
    if (offered.includes(id) && isReady(id)) act(id);
  });

  /** @param {State} state */
  function draw(state) {
    const { game } = state.view;
    offered = state.actions.map((action) => action.id);
    redraw(board, game.target, () => {
      const picture = boardPicture(squares, game.target);
      picture.append(die.element, pawns.element);
      return picture;
    });
    for (const square of board.querySelectorAll("[data-square]")) {
      square.classList.toggle("open", offered.includes(`return-to:${square.getAttribute("data-square")}`));
    }
    hint.hidden = !board.querySelector(".open");
    table.hidden = state.over;
    table.classList.toggle(
      "finale",
      game.phase === "plotting" || Boolean(game.card?.kind.startsWith("winner")),
    );
    die.draw(game.roll ?? 5);
    pawns.draw(state);
    card.draw(state);
    roster.draw(state);
    redraw(ending, [game.recap, state.room.seats], () => game.recap && endScreen(state, game.recap));
  }

  /** @type {import("../../js/types.js").Screen["play"]} */
  async function play(event, state, show) {
    const name = state.view.game.players[event.seat]?.name;
    /** @type {(tone: string, duration: number, headline: string, detail?: string) => Promise<void>} */
    const stamp = (tone, duration, headline, detail) =>
      show.flash(
        table,
        h(
          "div",
          { class: `stamp ${tone}` },
          h("b", {}, headline),
          detail && h("span", { dir: directionOf(detail) }, detail),
        ),
        duration,
      );
    /** @type {(good: boolean, yes: string, no: string, detail?: string) => Promise<void>} */
    const verdict = (good, yes, no, detail) => {
      show.sound(good ? "good" : "bad");
      return stamp(good ? "good" : "bad", detail ? 1300 : 750, good ? yes : no, detail);
    };
    switch (event.event) {
      case "Rolled":
        return die.roll(event.roll, show);
      case "Moved":
        return pawns.hop(event.seat, event.path, show);
      case "Rested":
        return stamp("calm", 600, say("Take a breather"));
      case "Answered":
        return verdict(event.right, say("Right!"), say("Wrong!"), event.answer);
      case "Judged":
        return verdict(event.done, say("Nailed it!"), say("Not quite"));
      case "ActivityJudged":
        return verdict(event.kept, say("Kept it up!"), say("Slipped!"));
      case "Declined":
        return stamp("calm", 600, event.with_pass ? say("Pass!") : say("No thanks"));
      case "ChipsMoved": {
        const [from, to] =
          event.by > 0 ? [table, roster.chipsOf(event.seat)] : [roster.chipsOf(event.seat), table];
        const chips = Array.from({ length: Math.abs(event.by) }, () => h("i", { class: "chip" }));
        await Promise.all(chips.map((chip, index) => show.fly(chip, from, to, index * 110)));
        return show.sound("chip");
      }
      case "TargetReached":
        show.sound("fanfare");
        return stamp(
          "gold",
          1500,
          sayCount("{count} chip!", "{count} chips!", state.view.game.target),
          say("{name} can head for the centre", { name }),
        );
      case "CentreReached":
        show.sound(event.short ? "bad" : "fanfare");
        if (event.short) return stamp("bad", 1200, say("Short of chips!"), say("Back outside you go"));
        return stamp("gold", 1500, say("Game Winner!"), say("{name} is one card from victory", { name }));
      case "Ended":
        if (event.winner === null) return;
        show.sound("fanfare");
        return confetti(document.body);
    }
  }

  return {
    draw,
    play,
    card: ({ view: { game } }) =>
      game.card && game.phase !== "checking" ? { text: game.card.text, secret: false } : null,
    secret: ({ view: { secret } }) =>
      secret &&
      h(
        "p",
        { class: "answer" },
        h("small", {}, secret.title),
        h("b", { dir: directionOf(secret.text) }, secret.text),
      ),
  };
}
