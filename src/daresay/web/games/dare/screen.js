/** Dare! on a screen: draws a state, and acts out each event. */

import { h, icon } from "../../js/lib/dom.js";
import { say, sayCount } from "../../js/lib/sentences.js";
import { makeStage, secretOf } from "../../js/stage/stage.js";
import { SQUARES } from "./board.js";
import { makeFloor } from "./floor.js";
import { activity, chips, passes } from "./holdings.js";
import { endScreen } from "./recap.js";
import { actOut } from "./verdicts.js";

/** @import { GameModule, Screen } from "../../js/room/types.js" */
/** @import { State } from "./types.js" */

export { endOfTheNight } from "../../js/stage/finish.js";
export const title = say("Dare!");

/** @type {Record<string, string>} */
const TITLES = {
  dare: say("Dare"),
  double_dare: say("Double Dare"),
  activity: say("Activity"),
  winner_question: say("Game Winner question"),
  winner_dare: say("Game Winner dare"),
};
const HOW_TO = [
  {
    picture: "M4 4h16v16H4zM9 9v.1M15 9v.1M9 15v.1M15 15v.1",
    title: say("Roll and answer"),
    text: say("A right answer wins a chip. Everyone else calls it on their phone."),
  },
  {
    picture: SQUARES.double_dare.path,
    title: say("Miss, and you’re dared"),
    text: say("Do it for a chip, or refuse and pay one. The table cheers, then votes."),
  },
  {
    picture: "M3 7l5 4 4-7 4 7 5-4-2 12H5z",
    title: say("Race for the centre"),
    text: say("With enough chips, turn in. Beat one last card to win."),
  },
];

/** @type {GameModule["mount"]} */
export function mount({ backdrop: squares, act, ...places }) {
  const floor = makeFloor(squares, act);
  const stage = makeStage(places, { floor: floor.element, peek: say("Show the board"), howTo: () => HOW_TO });

  /** @param {State} state */
  function draw(state) {
    const { view, room } = state;
    const { recap, players, target, performer, phase } = view.game;
    const own = players[room.mine[0]];
    floor.draw(state);
    stage.draw(state, {
      card: cardOf(state),
      finish: recap && endScreen(state, recap),
      caption: view.game.last_round ? say("Last round!") : "",
      entries: entries(state),
      holdings: own && [
        h("div", { class: "holdings" }, chips(own, target), passes(own, true)),
        own.activity !== null && activity(own.activity),
      ],
      score: own && [chips(own, target), passes(own)],
      isYours: room.you === performer || (phase === "asking" && view.secret !== null),
      needsFloor: ["returning", "forking"].includes(phase) && state.actions.length > 0,
    });
  }

  /** @type {Screen["play"]} */
  async function play(event, state, show) {
    if (event.event === "Rolled") return floor.roll(event.roll, show);
    if (event.event === "Moved") return floor.hop(event.seat, event.path, show);
    if (event.event !== "ChipsMoved") return actOut(stage, event, state, show);
    const own = state.room.mine[0] === event.seat ? places.stage.querySelector(".controller .chip") : null;
    const pile = [places.side.querySelector(`[data-seat="${event.seat}"] .chip`), own].find(
      (place) => place?.getClientRects().length,
    );
    if (!pile) return show.wait(550); // to keep in step with the TV
    const [from, to] = event.by > 0 ? [places.stage, pile] : [pile, places.stage];
    const flying = Array.from({ length: Math.abs(event.by) }, () => h("i", { class: "chip" }));
    await Promise.all(flying.map((chip, index) => show.fly(chip, from, to, index * 110)));
    show.sound("chip");
  }

  return {
    draw,
    play,
    card: ({ view: { game } }) =>
      game.card && game.phase !== "checking" ? { ...game.card, secret: false } : null,
    secret: secretOf,
  };
}

/** @param {State} state */
function cardOf({ view: { game }, room, since }) {
  const { card, tally, calls } = game;
  if (!card) return undefined;
  // On one screen, one tap speaks for the whole table.
  const isOneScreen = room.seats.every(({ left }, seat) => left || room.mine.includes(seat));
  const votes = isOneScreen ? null : tally && { cast: tally.cast, voters: tally.cast + tally.waiting.length };
  return {
    ...card,
    title: card.number ? say("Question {number}", { number: card.number }) : TITLES[card.kind],
    whose: { ...room.seats[game.mover], name: game.performer },
    isOn: Boolean(tally),
    clockSince: tally && since,
    footer: calls
      ? sayCount("{count} has called it", "{count} have called it", calls)
      : votes && say("Sealed votes: {cast} of {voters}", votes),
  };
}

/** @param {State} state */
function entries({ view: { game } }) {
  const all = game.players.map((player, seat) => ({
    seat,
    mark: seat === game.mover && /** @type {const} */ ("current"),
    shows: [
      h("span", { class: "unseen" }, say("on square {number}", { number: player.square })),
      chips(player, game.target),
      passes(player),
      player.activity !== null && icon(SQUARES.activity.path, "icon busy"),
    ],
  }));
  return all.filter(({ seat }) => !game.players[seat].left);
}
