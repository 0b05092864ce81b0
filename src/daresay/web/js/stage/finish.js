/** The finish of a game, with its podium, and of the night, with its champion. */

import { h, icon, written } from "../lib/dom.js";
import { list, say, sayCount } from "../lib/sentences.js";
import { hintAtMore } from "../room/more-below.js";
import { confetti } from "./animation.js";
import { pawn } from "./pawns.js";
import { play } from "./sound.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Award, Room, State } from "../room/types.js" */
/** @typedef {{name: string, colour: string, pawn: string}} Seat */
/** @typedef {{seats: Seat[], score: string}} Step */

/** Of more, the top step has each name under its pawn, and another has room only for the pawns. */
const MOST_IN_LINES = [8, 4, 4];
const MOST_STANDINGS = 10;
const MOST_ALSO_NAMED = 4;
const CROWN = "M3 7l5 4 4-7 4 7 5-4-2 12H5z";

/**
 * @param {State} state
 * @param {Step[]} steps From the top. None, if nobody won.
 * @param {Award[]} awards
 * @param {Node[]} more
 */
export function finish({ view, room }, steps, awards, ...more) {
  const players = room.seats.filter(({ left }) => !left);
  const result = steps.length
    ? h("ol", { class: "podium", "aria-label": say("The podium") }, onThePodium(steps).map(step))
    : h("div", { class: "podium" }, together(players, 0, "sharing"));
  const honours = [prizes(room, awards), standings(room), mostCheered(view.most_cheered), ...more];
  return frame({}, [h("h2", { class: "headline" }, view.prompt), result], honours);
}

/** @type {(state: State, isNews: boolean) => HTMLElement} */
export function endOfTheNight({ view, room }, isNews) {
  const { awards = [] } = view;
  const champions = (room.standings ?? []).filter(({ name }) => room.champions?.includes(name));
  /** @param {Element} box */
  function onarrive(box) {
    hintAtMore(box);
    if (!isNews || !champions.length) return;
    play("fanfare");
    confetti();
  }
  const crowned = h(
    "div",
    { class: "champions middle", "--people": champions.length },
    champions.length > 0 && h("p", {}, icon(CROWN), champions.map(pawn)),
    h("h2", { class: "headline" }, view.prompt),
  );
  const look = { key: "night", class: "night finish stack", "data-many-awards": awards.length > 3, onarrive };
  return frame(look, [crowned, prizes(room, awards)], [standings(room), mostCheered(view.most_cheered)]);
}

/** @type {(look: import("../lib/dom.js").Attributes, result: Child[], honours: Child[]) => HTMLElement} */
function frame(look, result, honours) {
  const region = { "data-over": true, tabindex: 0, role: "group", "aria-label": say("Result") };
  return h(
    "div",
    { class: "finish stack", onarrive: hintAtMore, ...region, ...look },
    h("div", { class: "result stack" }, result),
    honours.some(Boolean) && h("div", { class: "honours stack" }, honours),
  );
}

/** @type {(room: Room, awards: Award[]) => HTMLElement | false} */
function prizes(room, awards) {
  // Whoever has gone keeps the award, but their pawn may be somebody else's by now.
  const wearers = [...(room.standings ?? []), ...room.seats.filter(({ left }) => !left)];
  const styleOf = (/** @type {string} */ name) => wearers.find((each) => each.name === name) ?? [];
  const items = awards.map(({ title, names, reason }) => {
    const words = [h("h3", {}, title), h("b", {}, list(names)), h("small", {}, reason)];
    return h("li", { class: "row" }, names.flatMap(styleOf).map(pawn), h("div", {}, words));
  });
  return items.length > 0 && h("ul", { class: "awards" }, items);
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
  return placed.length && rest.length
    ? [h("p", { class: "quiet" }, say("Also played: {names}", { names: list(names) }))]
    : [];
}

/** @param {State["view"]["most_cheered"]} dare */
function mostCheered(dare) {
  if (!dare) return null;
  const { name, text, cheers } = dare;
  return h(
    "section",
    { class: "cheered" },
    h("h3", {}, say("Most cheered dare")),
    written("p", text, { class: text.length > 130 && "long" }),
    h("small", {}, sayCount("{name}, with {count} cheer", "{name}, with {count} cheers", cheers, { name })),
  );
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

/** @param {Step & {place: number}} step */
function step({ seats, score, place }) {
  return h(
    "li",
    {
      class: `place-${place + 1}`,
      "data-shared": seats.length > 1,
      "data-few": seats.length <= MOST_IN_LINES[1],
    },
    together(seats, place, seats[1] ? "sharing" : "alone"),
    h("div", { class: "step" }, h("span", {}, place + 1), score),
  );
}

/** @type {(seats: Seat[], place: number, className: string) => HTMLElement} */
function together(seats, place, className) {
  const isPacked = seats.length > MOST_IN_LINES[place];
  const people = seats.map((seat) => {
    const letters = Math.max(...seat.name.split(" ").map((word) => word.length));
    const look = { class: isPacked && place > 0 && "unseen", "--letters": letters };
    return h("p", {}, pawn(seat), h("bdi", look, seat.name));
  });
  return h("div", { class: className, "data-packed": isPacked && !place, "--people": seats.length }, people);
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
  const rows = shown.map(({ name, points, ...style }) => {
    const parts = [pawn(style), h("bdi", { class: "cut" }, name), h("b", {}, points)];
    return h("li", { class: points === all[0].points && "leader" }, parts);
  });
  const more = all.length - shown.length;
  const rest = more > 0 && h("li", {}, say("{number} more", { number: more }));
  return h(
    "section",
    { class: "standings" },
    h("h3", {}, champions ? say("The whole night") : say("The night so far")),
    h("ol", { class: rows.length > 5 && "long" }, rows, rest),
  );
}
