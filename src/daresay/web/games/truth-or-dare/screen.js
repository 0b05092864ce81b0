/** Truth or Dare on a screen: draws a state, and acts out each event. */

import { h } from "../../js/lib/dom.js";
import { say, sayCount } from "../../js/lib/sentences.js";
import { confetti } from "../../js/stage/animation.js";
import { finish, stepsBy } from "../../js/stage/finish.js";
import { makeStage, secretOf } from "../../js/stage/stage.js";
import { makeSpinner } from "./spinner.js";
import { totals } from "./totals.js";

/** @import { Entry } from "../../js/stage/strip.js" */
/** @import { GameModule, Screen } from "../../js/room/types.js" */
/** @import { State } from "./types.js" */

export const title = say("Truth or Dare");

/** @type {Record<string, string>} */
const TITLES = {
  truth: say("Truth"),
  dare: say("Dare"),
  most_likely: say("Most likely to"),
  would_you_rather: say("Would you rather"),
  never_have_i: say("Never have I ever"),
};
const HOW_TO = [
  {
    picture: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9",
    title: say("The spinner picks"),
    text: say("Choose on your phone: a truth for 1 point, or a dare for 2."),
  },
  {
    picture: "M12 20l-7.5-8a4.7 4.7 0 0 1 7.5-5.5 4.7 4.7 0 0 1 7.5 5.5z",
    title: say("Nobody has to"),
    text: say("Skipping is always free. Cheer each dare from your phone."),
  },
  {
    picture: "M5 20v-7M12 20V4M19 20V9",
    title: say("Everyone answers"),
    text: say("Every fourth round is a secret vote for the whole table."),
  },
];

/** @param {number} score */
const points = (score) => sayCount("{count} point", "{count} points", score);

/** @type {GameModule["mount"]} */
export function mount(places) {
  const spinner = makeSpinner();
  const stage = makeStage(places, { floor: spinner.element, peek: say("Show the scores"), howTo: HOW_TO });

  /** @param {State} state */
  function draw(state) {
    const { view, room, since } = state;
    const { card, mover, phase, players, lap, laps, timing } = view.game;
    const whose = phase === "performing" && mover !== null ? room.seats[mover] : null;
    const turn = laps ? say("Turn {lap} of {laps}", { lap, laps }) : say("Turn {lap}", { lap });
    const own = players[room.mine[0]];
    spinner.draw(state);
    stage.draw(state, {
      card: card && {
        ...card,
        title: TITLES[card.kind],
        whose,
        isOn: timing,
        clockSince: timing ? since : undefined,
        aside: totals(view.game.totals ?? []),
      },
      finish: state.over && podium(state),
      caption: turn,
      entries: entries(state),
      holdings: own && h("div", { class: "holdings" }, h("b", {}, points(own.score)), h("small", {}, turn)),
      isYours: whose ? mover === room.mine[0] : true,
    });
  }

  /** @type {Screen["play"]} */
  async function play(event, state, show) {
    switch (event.event) {
      case "Scored":
        show.sound("good");
        return stage.stamp(show, "good", 450, `+${event.points}`);
      case "Spun":
        stage.showFloor();
        show.sound("rattle");
        await spinner.spin(event.seat, state, show);
        return show.sound("bell");
      case "LastRoundCalled":
        return stage.stamp(show, "gold", 1100, say("Last round!"));
      case "Ended":
        show.sound("fanfare");
        return confetti(document.body);
    }
  }

  return {
    draw,
    play,
    card: ({ view: { game } }) => (game.card ? { ...game.card, secret: false } : null),
    secret: secretOf,
  };
}

/**
 * @param {State} state
 * @returns {Entry[]}
 */
function entries({ view: { game } }) {
  const { phase, mover, voters = [], thinking = [] } = game;
  return game.players.flatMap(({ score, status }, seat) => {
    if (status === "left") return [];
    const [isThinking, isOut] = [thinking.includes(seat), status === "sitting_out"];
    const vote = isThinking ? ["…", say("still thinking")] : ["✓", say("has answered")];
    const [sign, meaning] = isOut ? ["z", say("sitting out")] : voters.includes(seat) ? vote : [];
    const isMover = seat === mover && ["choosing", "performing"].includes(phase);
    const mark = isThinking ? "thinking" : isOut ? "out" : isMover && "current";
    const shows = sign ? h("b", { role: "img", "aria-label": meaning }, sign) : h("b", {}, score);
    return [{ seat, score, mark, shows }];
  });
}

/** @param {State} state */
function podium(state) {
  const { players, awards = [] } = state.view.game;
  const all = players.flatMap(({ score, status }, seat) =>
    status === "left" ? [] : [{ seat: state.room.seats[seat], score }],
  );
  // Skipping is free, so nobody is put on a lower step for it.
  const scored = all.filter(({ score }) => score > 0);
  return finish(state, stepsBy(scored.length ? scored : all, points), awards);
}
