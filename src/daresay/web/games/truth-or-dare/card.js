/** The card, which fills the stage, with its clock or its totals. */

import { countdown } from "../../js/countdown.js";
import { h } from "../../js/dom.js";
import { pawn } from "../../js/pawns.js";
import { holdWhileShown } from "../../js/readiness.js";
import { say, sayCount } from "../../js/say.js";
import { flourish } from "../../js/show.js";
import { play } from "../../js/sound.js";
import { words } from "../../js/words.js";

/** @import { State, Total } from "./types.js" */

const MOST_TOTALS = 5;
const BETWEEN_TOTALS = 700;

/** @type {Record<string, string>} */
const TITLES = {
  truth: say("Truth"),
  dare: say("Dare"),
  most_likely: say("Most likely to"),
  would_you_rather: say("Would you rather"),
  never_have_i: say("Never have I ever"),
};

/**
 * @param {State} state
 * @param {HTMLElement} footer
 */
export function face({ view: { game }, room }, footer) {
  const { card, mover } = game;
  if (!card) return null;
  const seat = game.phase === "performing" && mover !== null ? room.seats[mover] : null;
  return h(
    "article",
    { class: `card ${seat ? card.kind : "table"}` },
    h(
      "header",
      {},
      h("h2", {}, TITLES[card.kind]),
      seat
        ? h("span", { class: "whose" }, pawn(seat), h("bdi", {}, seat.name))
        : h("span", {}, say("Everyone!")),
    ),
    h("div", { class: "body" }, h("div", { class: "text" }, words(card.text)), totals(game.totals ?? [])),
    footer,
  );
}

/** @param {State} state The clock decides nothing. */
export function clock({ view: { game }, since }) {
  const seconds = game.card?.seconds;
  if (!seconds) return null;
  return game.timing ? countdown(seconds, since) : sayCount("{count} second", "{count} seconds", seconds);
}

/**
 * The largest on top. They come up one by one, from the bottom.
 * @param {Total[]} smallestFirst
 */
function totals(smallestFirst) {
  const shown = smallestFirst.slice(-MOST_TOTALS);
  const rest = smallestFirst.slice(0, -MOST_TOTALS).reduce((sum, total) => sum + total.count, 0);
  const most = shown.at(-1)?.count ?? 1;
  const rows = shown.map(({ label, count }, place) => {
    const row = h(
      "li",
      { class: count === most && "top", "--share": count / most },
      h("bdi", {}, label),
      h("b", {}, count),
    );
    const delay = BETWEEN_TOTALS * (place + 1);
    const arrival = flourish(row, { opacity: [0, 1], scale: [0.8, 1] }, 300, { delay, fill: "backwards" });
    arrival.onfinish = () => row.isConnected && play(count === most ? "good" : "tick");
    return row;
  });
  if (shown.length > 0) holdWhileShown("next", BETWEEN_TOTALS * (shown.length + 1));
  const others = rest > 0 && h("li", { class: "rest" }, say("Others"), h("b", {}, rest));
  return rows.length > 0 && h("ol", { class: "totals" }, rows.reverse(), others);
}
