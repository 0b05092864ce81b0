/** Truth or Dare on a screen: draws a state, and acts out each event. */

import { h } from "../../js/lib/dom.js";
import { say, sayCount } from "../../js/lib/sentences.js";
import { confetti } from "../../js/stage/animation.js";
import { alsoPlayed, finish, stepsBy } from "../../js/stage/finish.js";
import { makeStage, secretOf } from "../../js/stage/stage.js";
import { cardOf, personOn } from "./cards.js";
import { named } from "./reveal.js";
import { makeSpinner } from "./spinner.js";

/** @import { Entry } from "../../js/stage/strip.js" */
/** @import { GameModule, Screen } from "../../js/room/types.js" */
/** @import { Player, State } from "./types.js" */

export { endOfTheNight } from "../../js/stage/finish.js";
export const title = say("Truth or Dare");
export const variantTitles = { "all-play": say("All Play") };

const HOW_TO = [
  {
    picture: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9",
    title: say("The spinner picks"),
    text: say("Choose on your phone: a truth for 1 point, or a dare for 2."),
  },
  {
    picture: "M12 20l-7.5-8a4.7 4.7 0 0 1 7.5-5.5 4.7 4.7 0 0 1 7.5 5.5z",
    title: say("Make it good"),
    text: say("Skipping is always free. The turn that the table likes best scores 2 more."),
  },
  {
    picture: "M5 20v-7M12 20V4M19 20V9",
    title: say("Everyone answers"),
    text: say("Every fourth round is for the whole table. A right guess scores 1."),
  },
];

/** @param {number} score */
const points = (score) => sayCount("{count} point", "{count} points", score);

/** @type {GameModule["mount"]} */
export function mount(places) {
  const spinner = makeSpinner();
  const stage = makeStage(places, {
    floor: spinner.element,
    peek: say("Show the scores"),
    howTo: () => HOW_TO,
  });

  /** @param {State} state */
  function draw(state) {
    const { view, room } = state;
    const { mover, phase, players } = view.game;
    const [turn, own] = [caption(state), players[room.mine[0]]];
    spinner.draw(state);
    stage.draw(state, {
      card: cardOf(state),
      finish: state.over && podium(state),
      caption: turn,
      entries: entries(state),
      holdings: own && h("div", { class: "holdings" }, h("b", {}, points(own.score)), h("small", {}, turn)),
      score: own && points(own.score),
      isYours: phase !== "performing" || mover === room.mine[0],
    });
  }

  /** @type {Screen["play"]} */
  async function play(event, state, show) {
    const names = (/** @type {number[]} */ seats) => named(seats, state.room);
    switch (event.event) {
      case "Scored":
        show.sound("good");
        return stage.stamp(show, "good", 600, `+${event.points}`, names([event.seat]));
      case "Picked": {
        show.sound("drums");
        await stage.stamp(show, "drums", 1100, say("The table says…"));
        show.sound("fanfare");
        const title = event.showdown ? say("The deciding point") : say("Best of the lap");
        return stage.stamp(show, "gold", 2200, `+${event.points}`, title, names(event.seats));
      }
      case "PickTied":
        return stage.stamp(show, "drums", 1300, say("A tie!"), say("Pick once more"));
      case "ShowdownBegun":
        show.sound("bell");
        return stage.stamp(show, "gold", 1600, say("Showdown"), names(state.view.game.showdown ?? []));
      case "Spun":
        stage.showFloor();
        show.sound("rattle");
        await spinner.spin(event.seat, state, show);
        return show.sound("bell");
      case "CardThrownOut":
        return stage.notice(say("The table threw out a card."));
      case "AnswerDropped":
        return stage.notice(say("The host dropped an answer."));
      case "NothingSaid":
        return stage.notice(say("There were no answers to guess, so on we go."));
      case "LastRoundCalled":
        return stage.stamp(show, "gold", 1100, say("Last round!"));
      case "Ended":
        if (!state.view.game.players.some((/** @type {Player} */ { score }) => score > 0)) return;
        show.sound("fanfare");
        return confetti();
    }
  }

  return {
    draw,
    play,
    card(state) {
      const card = cardOf(state);
      return card ? { ...card, secret: false } : null;
    },
    secret: secretOf,
    personOn,
  };
}

/** @param {State} state */
function caption({ view: { game } }) {
  const { lap, laps, round: [round, rounds] = [] } = game;
  if (round)
    return rounds ? say("Round {round} of {rounds}", { round, rounds }) : say("Round {round}", { round });
  return laps ? say("Turn {lap} of {laps}", { lap, laps }) : say("Turn {lap}", { lap });
}

/**
 * @param {State} state
 * @returns {Entry[]}
 */
function entries({ view: { game } }) {
  const { phase, mover, voters = [], thinking = [] } = game;
  return game.players.flatMap(({ score, status }, seat) => {
    if (status === "left") return [];
    const [isThinking, isOut] = [thinking.includes(seat), status === "sitting_out" && phase !== "over"];
    const vote = isThinking ? ["…", say("still thinking")] : ["✓", say("has answered")];
    const [sign, meaning] = isOut ? ["z", say("sitting out")] : voters.includes(seat) ? vote : [];
    const isMover = seat === mover && ["choosing", "performing"].includes(phase);
    const mark = isThinking ? "thinking" : isOut ? "out" : isMover && "current";
    const shows = sign ? h("b", { role: "img", "aria-label": meaning }, sign) : h("b", {}, score);
    return [{ seat, mark, shows }];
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
  const steps = stepsBy(scored, points);
  return finish(state, steps, awards, ...alsoPlayed(state.room, all, steps));
}
