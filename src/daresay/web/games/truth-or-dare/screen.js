/** Truth or Dare on a screen: draws a state, and acts out each event. */

import { confetti } from "../../js/confetti.js";
import { directionOf } from "../../js/direction.js";
import { byId, h, redraw } from "../../js/dom.js";
import { say, sayCount } from "../../js/say.js";
import { flip } from "../../js/show.js";
import { play as sound } from "../../js/sound.js";
import { clock, face } from "./card.js";
import { podium, roster } from "./people.js";
import { makeSpinner } from "./spinner.js";

/** @import { GameModule, Screen } from "../../js/types.js" */
/** @import { State } from "./types.js" */

export const presets = [1, 3, 5].map((turns) => ({
  label: sayCount("{count} turn each", "{count} turns each", turns),
  options: { turns },
}));

/** @type {GameModule["mount"]} */
export function mount({ stage, side }) {
  const spinner = makeSpinner();
  const scene = h("div", { class: "scene" });
  const footer = h("footer");
  stage.replaceChildren(spinner.element, scene);

  /** @param {State} state */
  function draw(state) {
    const { game } = state.view;
    byId("inside").dataset.phase = game.phase;
    spinner.element.hidden = Boolean(game.card) || state.over;
    spinner.draw(state);
    const { players, mover, phase, voters, thinking, lap, laps } = game;
    redraw(side, [players, mover, phase, voters, thinking, lap, laps, state.room.seats], () => roster(state));
    redraw(footer, [game.card, game.timing && state.since], () => clock(state));
    if (state.over) {
      redraw(scene, [players, state.room.seats], () => podium(state));
    } else if (
      redraw(scene, [game.card, game.totals], () => face(state, footer)) &&
      game.card &&
      !game.totals?.length
    ) {
      flip(scene);
      sound("card");
    }
  }

  /** @type {Screen["play"]} */
  async function play(event, state, show) {
    switch (event.event) {
      case "Scored":
        show.sound("good");
        return show.flash(stage, h("div", { class: "stamp" }, `+${event.points}`), 450);
      case "Spun":
        redraw(scene, null, () => null);
        spinner.element.hidden = false;
        show.sound("rattle");
        await spinner.spin(event.seat, state, show);
        return show.sound("bell");
      case "LastRoundCalled":
        return show.flash(stage, h("div", { class: "stamp" }, say("Last round!")), 1100);
      case "Ended":
        show.sound("fanfare");
        return confetti(document.body);
    }
  }

  return {
    draw,
    play,
    card: ({ view: { game } }) => (game.card ? { text: game.card.text, secret: false } : null),
    secret: ({ view: { secret } }) =>
      secret &&
      h(
        "p",
        { class: "own-words" },
        h("small", {}, secret.title),
        h("b", { dir: directionOf(secret.text) }, secret.text),
      ),
  };
}
