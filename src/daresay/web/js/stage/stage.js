/**
 * What the games for groups share on screen. The stage shows one thing at a time: the game's own floor, a
 * card, a verdict or the finish. Beside a TV, a phone shows its player instead.
 */

import { confetti } from "../confetti.js";
import { directionOf } from "../direction.js";
import { h, redraw } from "../dom.js";
import { play } from "../sound.js";
import { makeCard } from "./card.js";
import { makeController } from "./controller.js";
import { endOfTheNight } from "./finish.js";
import { makeHowTo } from "./how-to.js";
import { makeStrip } from "./strip.js";

/** @import { Show } from "../show.js" */
/** @import { State } from "../types.js" */

// The TVs of 2022 have no container units.
const measuring = new ResizeObserver(([{ contentRect: box, target }]) => {
  /** @type {HTMLElement} */ (target).style.setProperty(
    "--unit",
    `${Math.min(box.width, box.height) / 100}px`,
  );
});

/**
 * @param {{stage: HTMLElement, side: HTMLElement}} places
 * @param {{floor: HTMLElement, peek: string, howTo: import("./how-to.js").Step[]}} game
 */
export function makeStage({ stage, side }, { floor, peek, howTo: steps }) {
  const [card, strip, controller, howTo] = [makeCard(), makeStrip(), makeController(peek), makeHowTo(steps)];
  const finish = h("div", { class: "finish-place" });
  floor.classList.add("floor");
  stage.replaceChildren(controller.element, floor, card.element, finish, howTo.element);
  side.replaceChildren(strip.element);
  measuring.observe(stage);

  return {
    card,
    strip,
    controller,
    /**
     * @param {State} state
     * @param {() => Node | undefined} result Of the game, once it is over.
     */
    drawFinish(state, result) {
      const { seats, standings, champions } = state.room;
      const wasShown = finish.hasChildNodes();
      const shows = state.over && [
        state.view.game,
        seats.map(({ name, colour, pawn }) => [name, colour, pawn]),
      ];
      const changed = redraw(finish, [shows, state.over && standings, champions], () =>
        champions ? endOfTheNight(state) : state.over && result(),
      );
      if (changed && wasShown && champions?.length) {
        play("fanfare");
        confetti(document.body);
      }
    },
    /**
     * @param {State} state
     * @param {"floor" | "card" | "finish"} showing
     */
    turnTo(state, showing) {
      stage.dataset.showing = showing;
      howTo.draw(state);
    },
    /**
     * Fills the stage for a moment.
     * @type {(show: Show, tone: string, duration: number, headline: string, ...details: (string | Node | undefined)[]) => Promise<void>}
     */
    stamp(show, tone, duration, headline, ...details) {
      const lines = details.map((each) =>
        typeof each === "string" ? h("p", { dir: directionOf(each) }, each) : each,
      );
      return show.flash(stage, h("div", { class: `stamp ${tone}` }, h("b", {}, headline), lines), duration);
    },
  };
}

/** @param {State<any, {title: string, text: string}>} state */
export function secretOf({ view: { secret } }) {
  return (
    secret &&
    h(
      "p",
      { class: "secret" },
      h("small", {}, secret.title),
      h("b", { dir: directionOf(secret.text) }, secret.text),
    )
  );
}
