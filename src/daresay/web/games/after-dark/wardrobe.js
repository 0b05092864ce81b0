/** Both players' garments and tokens, and the Round Counter between them. */

import { h, icon, patch, written } from "../../js/lib/dom.js";
import { list, say, sayCount } from "../../js/lib/sentences.js";
import { openSheet } from "../../js/room/sheet.js";
import { state } from "../../js/room/state.js";

/** @import { Backdrop, Game, State } from "./types.js" */

/** @type {Record<string, string>} */
export const PICTURES = {
  jacket: "M8.5 3L4 5.5 2 18h3l1-7v10h12V11l1 7h3L20 5.5 15.5 3 12 10zM12 10v11M8.5 3h7",
  shoes: "M2.5 8v10h19v-2c0-2-5-2.5-7.5-4L10 7c-1 2.5-5 3-7.5 1zM2.5 15.5h19M12 9.5l-2 2",
  socks: "M11 2.5h7.5V14l-7.5 7c-4 2.5-7.5-2-4.5-5l4.5-4.5zM11 6h7.5",
  trousers: "M6.5 3h11l2 18.5h-5L12 10 9.5 21.5h-5zM6.3 6h11.4",
  shirt: "M8.5 4L2 8l2.5 4.5L7 11v9.5h10V11l2.5 1.5L22 8l-6.5-4c-1 3.5-6 3.5-7 0z",
  "under-top": "M7.5 3C7.5 7 7 9 5.5 10.5V21h13V10.5C17 9 16.5 7 16.5 3h-2c0 6-5 6-5 0z",
  underwear: "M2.5 7h19v4c-4 .5-6.5 3.5-7 7.5h-5c-.5-4-3-7-7-7.5zM2.5 9.3h19",
  "counter-1": "M12 6l6 6-6 6-6-6z",
  "counter-2": "M12 2l10 10-10 10L2 12zM12 7.5l4.5 4.5-4.5 4.5L7.5 12z",
};

/** @type {Record<string, string>} */
const GARMENT_NAMES = {
  jacket: say("jacket"),
  shoes: say("shoes"),
  socks: say("socks"),
  trousers: say("trousers"),
  shirt: say("shirt"),
  "under-top": say("under-top"),
  underwear: say("underwear"),
};

/** @param {string[]} wearing */
function describe(wearing) {
  const garments = list(wearing.map((garment) => GARMENT_NAMES[garment]));
  return wearing.length ? say("Wearing: {garments}", { garments }) : say("Wearing: no garments");
}

function lookUp() {
  const view = () => state.view.game?.penalty && written("p", state.view.game.penalty);
  const onclick = () => openSheet(say("The penalty"), view);
  return h("button", { class: "look-up as-link", "aria-haspopup": "dialog", onclick }, say("Penalty agreed"));
}

/**
 * @param {HTMLElement} side
 * @param {Backdrop} backdrop
 */
export function makeWardrobes(side, { worth, highest_count: highest }) {
  /** @type {(garment: string, clothesOn: boolean) => SVGElement} */
  const picture = (garment, clothesOn) => icon(PICTURES[clothesOn ? `counter-${worth[garment]}` : garment]);

  /** @type {(wearing: string[], clothesOn: boolean) => HTMLElement} */
  function garments(wearing, clothesOn) {
    const label = clothesOn
      ? sayCount("{count} counter", "{count} counters", wearing.length)
      : describe(wearing);
    const all = Object.keys(worth).map((garment) => {
      const look = {
        class: !wearing.includes(garment) && "gone",
        title: !clothesOn && GARMENT_NAMES[garment],
      };
      return h("span", look, picture(garment, clothesOn));
    });
    return h("div", { class: "garments", role: "img", "aria-label": label }, all);
  }

  /** @type {(state: State, seat: number) => HTMLElement} */
  function wardrobe({ view: { game }, room, over }, seat) {
    const { name, tokens, wearing } = game.players[seat];
    const label = sayCount("{count} token", "{count} tokens", tokens);
    const away = !room.seats[seat].here && h("small", {}, " ", say("away"));
    const pile = [h("i", { class: "token" }), tokens];
    return h(
      "section",
      { class: "wardrobe", "aria-current": String(seat === game.mover && !over) },
      h("h2", { class: "cut" }, h("bdi", {}, name), away),
      h("span", { class: "tokens row", role: "img", "aria-label": label }, pile),
      garments(wearing, game.clothes_on),
    );
  }

  /** @param {Game} game */
  function counter({ counter: number, round = 1, last_round: last, ...game }) {
    const notes = [
      game.clothes_on && say("Clothes stay on"),
      last && say("Round {round} of {last}", { round, last }),
      game.penalty_declined && say("No penalty"),
    ];
    return h(
      "p",
      { class: number >= highest - 1 ? "counter middle near" : "counter middle" },
      h("span", {}, say("Round Counter {number} of {highest}", { number, highest })),
      Array.from({ length: highest }, (_, index) => h("i", { class: index < number && "lit" })),
      notes.map((note) => (note ? h("span", { class: "remark" }, note) : null)),
      game.penalty && lookUp(),
    );
  }

  return {
    picture,
    /** @param {number} seat */
    tokensOf: (seat) => side.querySelectorAll(".token")[seat],
    /** @param {number} seat */
    garmentsOf: (seat) => side.querySelectorAll(".garments")[seat],
    /** @param {State} state */
    draw: (state) =>
      patch(
        side,
        h("div", { class: "wardrobes" }, wardrobe(state, 0), wardrobe(state, 1)),
        counter(state.view.game),
      ),
  };
}
