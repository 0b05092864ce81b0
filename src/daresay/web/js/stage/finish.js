/** The finish: a podium, the night's standings, the awards and the most cheered dare. */

import { h } from "../lib/dom.js";
import { directionOf, list, say, sayCount } from "../lib/sentences.js";
import { confetti } from "./animation.js";
import { AUDIENCE, pawn } from "./pawns.js";
import { play } from "./sound.js";

/** @import { Award, Room, State } from "../room/types.js" */
/** @typedef {{name: string, colour: string, pawn: string}} Seat */
/** @typedef {{seats: Seat[], score: string}} Step */

/** On the top step, and on the others. Of more, a step has room only for the pawns. */
const MOST_NAMED = [8, 4, 4];
const MOST_STANDINGS = 10;
const MOST_ALSO_NAMED = 4;

/**
 * @param {State} state
 * @param {Step[]} steps From the top.
 * @param {Award[]} awards
 * @param {Node[]} more
 */
export function finish({ view, room }, steps, awards, ...more) {
  const cheered = view.most_cheered;
  const prizes = awards.map(({ title, names, reason }) =>
    h(
      "li",
      {},
      names.map((name) => pawn(room.standings?.find((person) => person.name === name) ?? AUDIENCE)),
      h("div", {}, h("h3", {}, title), h("b", {}, list(names)), h("small", {}, reason)),
    ),
  );
  return withPodium(steps, [
    standings(room),
    prizes.length > 0 && h("ul", { class: "awards" }, prizes),
    cheered && mostCheered(cheered),
    ...more,
  ]);
}

/**
 * Those who are on no step, unless the night's standings are there to name them.
 * @type {(room: Room, scores: {seat: Seat, score: number}[], steps: Step[]) => Node[]}
 */
export function alsoPlayed(room, scores, steps) {
  if (room.standings?.[0]?.points) return [];
  const placed = onThePodium(steps).flatMap(({ seats }) => seats);
  const rest = scores
    .filter(({ seat }) => !placed.includes(seat))
    .sort((one, other) => other.score - one.score);
  const names = rest.slice(0, MOST_ALSO_NAMED).map(({ seat, score }) => `${seat.name} (${score})`);
  if (rest[MOST_ALSO_NAMED]) names.push(say("{number} more", { number: rest.length - MOST_ALSO_NAMED }));
  return rest.length ? [h("p", { class: "quiet" }, say("Also played: {names}", { names: list(names) }))] : [];
}

/** @param {NonNullable<State["view"]["most_cheered"]>} dare */
function mostCheered({ name, text, cheers }) {
  return h(
    "section",
    { class: "cheered" },
    h("h3", {}, say("Most cheered dare")),
    h("p", { dir: directionOf(text), class: text.length > 130 && "long" }, text),
    h("small", {}, sayCount("{name}, with {count} cheer", "{name}, with {count} cheers", cheers, { name })),
  );
}

/** @type {(state: State, isNews: boolean) => HTMLElement} */
export function endOfTheNight(state, isNews) {
  const { room } = state;
  const all = (room.standings ?? []).map((seat) => ({ seat, score: seat.points }));
  const steps = stepsBy(
    all.filter(({ score }) => score > 0),
    (points) => sayCount("{count} point", "{count} points", points),
  );
  function onarrive() {
    if (!isNews || !room.champions?.length) return;
    play("fanfare");
    confetti(document.body);
  }
  const onclick = async () => (await import("./keepsake.js")).showKeepsake(state);
  const keepsake = h(
    "button",
    { class: "button small main", "aria-haspopup": "dialog", onclick },
    say("A picture of the night"),
  );
  return withPodium(steps, [standings(room), !room.is_tv && keepsake], { class: "night finish", onarrive });
}

/**
 * Those who tie share the higher place, as they do in the standings.
 * @param {Step[]} steps
 */
function onThePodium(steps) {
  const placed = steps.map((each, at) => ({
    ...each,
    place: steps.slice(0, at).flatMap(({ seats }) => seats).length,
  }));
  return placed.filter(({ place }) => place < 3);
}

/**
 * @param {Step[]} steps
 * @param {import("../lib/dom.js").Child[]} honours
 */
function withPodium(steps, honours, look = {}) {
  const podium = onThePodium(steps).map(step);
  return h(
    "div",
    { class: "finish", "data-over": true, tabindex: 0, role: "group", "aria-label": say("Result"), ...look },
    h("ol", { class: "podium", "aria-label": say("The podium") }, podium),
    honours.some(Boolean) && h("div", { class: "honours" }, honours),
  );
}

/** @param {Step & {place: number}} step */
function step({ seats, score, place }) {
  const areNamed = seats.length <= MOST_NAMED[place];
  const people = seats.map((seat) => {
    const letters = Math.max(...seat.name.split(" ").map((word) => word.length));
    return h(
      "p",
      {},
      pawn(seat),
      h("bdi", { class: !areNamed && "unseen", "--letters": letters }, seat.name),
    );
  });
  return h(
    "li",
    { class: `place-${place + 1}`, "data-shared": seats.length > 1 },
    h("div", { class: seats[1] ? "sharing" : "alone", "--people": seats.length }, people),
    h("div", { class: "step" }, h("span", {}, place + 1), score),
  );
}

/**
 * Seats with the same score share a step.
 * @param {{seat: Seat, score: number}[]} scores
 * @param {(score: number) => string} inWords
 * @returns {Step[]}
 */
export function stepsBy(scores, inWords) {
  const levels = [...new Set(scores.map(({ score }) => score))].sort((one, other) => other - one);
  return levels.map((level) => ({
    seats: scores.filter(({ score }) => score === level).map(({ seat }) => seat),
    score: inWords(level),
  }));
}

/** @param {Room} room */
function standings({ standings: all = [], you, champions }) {
  if (!all[0]?.points) return null;
  const shown = all.filter(
    ({ name }, place) => !all[MOST_STANDINGS] || place < MOST_STANDINGS - 2 || name === you,
  );
  const rows = shown.map(({ name, points, ...style }) =>
    h(
      "li",
      { class: points === all[0].points && "leader" },
      pawn(style),
      h("bdi", {}, name),
      h("b", {}, points),
    ),
  );
  const more = all.length - shown.length;
  return h(
    "section",
    { class: "standings" },
    h("h3", {}, champions ? say("The whole night") : say("The night so far")),
    h(
      "ol",
      { class: rows.length > 5 && "long" },
      rows,
      more > 0 && h("li", {}, say("{number} more", { number: more })),
    ),
  );
}
