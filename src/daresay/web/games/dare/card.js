/** The card in play, with its clock and the live tally. */

import { countdown } from "../../js/countdown.js";
import { h, redraw } from "../../js/dom.js";
import { pawn } from "../../js/pawns.js";
import { say, sayCount } from "../../js/say.js";
import { flip } from "../../js/show.js";
import { play } from "../../js/sound.js";
import { words } from "../../js/words.js";

/** @import { Card, State } from "./types.js" */

/** @type {Record<string, string>} */
const TITLES = {
  question: say("Question"),
  dare: say("Dare"),
  double_dare: say("Double Dare"),
  activity: say("Activity"),
  winner_question: say("Game Winner"),
  winner_dare: say("Game Winner dare"),
};

export function makeCard() {
  const element = h("div", { class: "card-place" });
  const clock = h("div");
  const tally = h("div", { class: "tally" });

  /**
   * @param {Card} card
   * @param {import("../../js/types.js").Seat} seat
   */
  function face({ kind, text, number }, seat) {
    const numbers = [1, 2, 3, 4, 5, 6].map((each) =>
      h("i", { class: each === number ? "rolled" : null }, each),
    );
    return h(
      "article",
      { class: `card ${kind}` },
      h(
        "header",
        {},
        h("h2", {}, TITLES[kind], number && h("span", { class: "unseen" }, ` ${number}`)),
        number && h("span", { class: "numbers", "aria-hidden": "true" }, numbers),
      ),
      words(text),
      h("footer", {}, h("span", { class: "whose" }, pawn(seat), h("bdi", {}, seat.name)), clock, tally),
    );
  }

  return {
    element,
    /** @param {State} state */
    draw({ view: { game }, room, since }) {
      const { card, tally: votes } = game;
      const seat = room.seats[game.mover];
      if (redraw(element, [card, card && seat.name], () => card && face(card, seat)) && card) {
        flip(element);
        play("card");
      }
      const seconds = card?.seconds;
      redraw(
        clock,
        [seconds, votes && since],
        () =>
          seconds &&
          (votes
            ? countdown(seconds, since)
            : h("span", { class: "allowed" }, sayCount("{count} second", "{count} seconds", seconds))),
      );
      redraw(
        tally,
        votes,
        () =>
          votes && [
            h("span", { class: "yes" }, "✓ ", say("{votes} done", { votes: votes.done })),
            h("span", { class: "no" }, "✗ ", say("{votes} not", { votes: votes.not_done })),
            h("span", {}, say("{voters} to vote", { voters: votes.waiting.length })),
          ],
      );
    },
  };
}
