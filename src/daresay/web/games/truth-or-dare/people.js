/** Everyone's name and score, who is still thinking, and the podium. */

import { h } from "../../js/dom.js";
import { pawn } from "../../js/pawns.js";
import { list, say, sayCount } from "../../js/say.js";

/** @import { State } from "./types.js" */

const MOST_ON_A_STEP = 4;

/** @param {State} state */
function present({ view: { game }, room }) {
  const all = game.players.map((player, seat) => ({ ...room.seats[seat], ...player, seat }));
  return all.filter(({ status }) => status !== "left");
}

/** @param {State} state */
export function roster(state) {
  const { phase, mover, voters = [], thinking = [], lap, laps } = state.view.game;
  const people = present(state).map((person) => {
    const isThinking = thinking.includes(person.seat);
    const isOut = person.status === "sitting_out";
    const vote = isThinking ? ["…", say("still thinking")] : ["✓", say("has answered")];
    const [sign, meaning] = isOut ? ["z", say("sitting out")] : voters.includes(person.seat) ? vote : [];
    const isMover = person.seat === mover && ["choosing", "performing"].includes(phase);
    return h(
      "li",
      { class: isThinking ? "thinking" : isOut && "out", "aria-current": isMover && "true" },
      pawn(person),
      h("bdi", {}, person.name),
      sign ? h("b", { role: "img", "aria-label": meaning }, sign) : h("b", {}, person.score),
    );
  });
  const turn = laps ? say("Turn {lap} of {laps}", { lap, laps }) : say("Turn {lap}", { lap });
  const attributes = {
    class: people.length > 12 ? "roster many" : "roster",
    tabindex: 0,
    "aria-label": say("Players"),
  };
  return h("ul", attributes, !state.over && h("li", { class: "lap" }, turn), people);
}

/** @param {State} state */
export function podium(state) {
  const people = present(state);
  const all = [...new Set(people.map(({ score }) => score))].sort((one, other) => other - one);
  // Skipping is free, so nobody is put on a lower step for it.
  const scores = all.filter((score, place) => score > 0 || place === 0).slice(0, 3);
  const steps = scores.map((score, place) => {
    const on = people.filter((person) => person.score === score);
    const shown = on.slice(0, on.length > MOST_ON_A_STEP ? MOST_ON_A_STEP - 1 : undefined);
    const more = on.length - shown.length;
    return h(
      "li",
      { class: `place-${place + 1}` },
      h("div", { class: "pawns" }, shown.map(pawn)),
      h(
        "b",
        {},
        list([...shown.map(({ name }) => name), ...(more ? [say("{number} more", { number: more })] : [])]),
      ),
      h(
        "div",
        { class: "step" },
        h("span", {}, place + 1),
        sayCount("{count} point", "{count} points", score),
      ),
    );
  });
  return h("ol", { class: "podium", "data-over": true, "aria-label": say("The podium") }, steps);
}
