/** The players: chips on the way to the target, pass cards, and running activities. */

import { directionOf } from "../../js/direction.js";
import { h, icon, redraw } from "../../js/dom.js";
import { pawn } from "../../js/pawns.js";
import { say, sayCount } from "../../js/say.js";
import { SQUARES } from "./board.js";

/** @import { State } from "./types.js" */

// Translators: the one letter on a small picture of a pass card.
const PASS = say("P");

/** @param {HTMLElement} side */
export function makeRoster(side) {
  const list = h("ol", { class: "roster", tabindex: 0, "aria-label": say("Players") });
  const reminder = h("ul", { class: "reminder", "aria-hidden": "true" });
  side.replaceChildren(list, reminder);

  /**
   * @param {State} state
   * @param {number} number
   */
  function row({ view: { game }, room, over }, number) {
    const [player, seat] = [game.players[number], room.seats[number]];
    const moving = number === game.mover && !over;
    const yours = room.mine.length === 1 && room.mine[0] === number;
    return h(
      "li",
      {
        "data-seat": number,
        "aria-current": moving && "true",
        class: player.chips >= game.target ? "ready" : null,
      },
      pawn(seat),
      h(
        "span",
        { class: "name" },
        h("bdi", {}, player.name),
        (yours || !seat.here) && h("small", { class: "tag" }, " ", yours ? say("you") : say("away")),
        h("span", { class: "unseen" }, ", ", say("on square {number}", { number: player.square }), ","),
      ),
      h(
        "span",
        {
          class: "chips",
          role: "img",
          "aria-label": sayCount("{held}/{count} chip", "{held}/{count} chips", game.target, {
            held: player.chips,
          }),
        },
        h("i", { class: "chip" }),
        h("b", {}, player.chips),
        h("small", {}, `/${game.target}`),
      ),
      h("span", {
        class: "progress",
        "--steps": game.target,
        "--filled": Math.min(1, player.chips / game.target),
      }),
      h(
        "span",
        {
          class: "passes",
          role: "img",
          "aria-label": sayCount("{count} pass card", "{count} pass cards", player.passes),
          title: say("Pass cards"),
        },
        Array.from({ length: player.passes }, () => h("i", {}, PASS)),
      ),
      player.activity &&
        h(
          "span",
          { class: "task" },
          icon(SQUARES.activity.path),
          h("span", { dir: directionOf(player.activity) }, player.activity),
        ),
    );
  }

  return {
    /** @param {number} seat */
    chipsOf: (seat) => list.querySelector(`[data-seat="${seat}"] .chip`) ?? list,
    /** @param {State} state */
    draw(state) {
      const { players, mover } = state.view.game;
      const present = players.flatMap((player, seat) => (player.left ? [] : [seat]));
      list.classList.toggle("many", present.length > 6);
      if (
        redraw(list, [players, mover, state.over, state.room.seats], () =>
          present.map((seat) => row(state, seat)),
        )
      ) {
        const moving = list.querySelector("[aria-current]");
        if (moving instanceof HTMLElement) list.scrollTo(moving.offsetLeft - 8, moving.offsetTop - 8);
      }
      // A phone's tiles have no room for an activity's words, so they are listed below, one's own first.
      const { mine, seats } = state.room;
      const busy = present.filter((seat) => players[seat].activity && !state.over);
      busy.sort((one, other) => Number(mine.includes(other)) - Number(mine.includes(one)));
      const tasks = busy.map((seat) => ({ seat: seats[seat], task: players[seat].activity }));
      redraw(reminder, tasks, () =>
        tasks.map(({ seat, task }) =>
          h("li", {}, pawn(seat), h("span", { dir: directionOf(task ?? "") }, task)),
        ),
      );
    },
  };
}
