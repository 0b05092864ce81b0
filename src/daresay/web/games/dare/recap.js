/** The finish of Dare!, with its chart a tap away. */

import { svg } from "../../js/lib/dom.js";
import { list, say, sayCount } from "../../js/lib/sentences.js";
import { opener } from "../../js/room/controls.js";
import { openSheet } from "../../js/room/sheet.js";
import { state as latest } from "../../js/room/state.js";
import { finish, stepsBy } from "../../js/stage/finish.js";
import { COLOURS, pawnShape } from "../../js/stage/pawns.js";

/** @import { Recap, State } from "./types.js" */

const WIDTH = 600;
const HEIGHT = 220;

/**
 * @param {State} state
 * @param {Recap} recap
 */
export function endScreen(state, recap) {
  const { players, winners = [] } = state.view.game;
  const { seats } = state.room;
  const scores = players.flatMap(({ chips, left }, number) =>
    left ? [] : [{ number, seat: seats[number], score: chips }],
  );
  /** @param {boolean} won */
  const steps = (won) =>
    stepsBy(
      scores.filter(({ number }) => winners.includes(number) === won),
      (chips) => sayCount("{count} chip", "{count} chips", chips),
    );
  const title = say("Chips over the game");
  const view = () => latest.view.game?.recap && chart(latest, latest.view.game.recap);
  return finish(
    state,
    // Whoever wins at the centre stands on top, however many chips the others have.
    winners.length ? [...steps(true), ...steps(false)] : [],
    recap.awards,
    opener(title, () => openSheet(title, view)),
  );
}

/**
 * @param {State} state
 * @param {Recap} recap
 */
function chart({ view: { game }, room }, { turns, chips }) {
  const top = Math.max(game.target, ...chips.flat());
  const last = chips[chips.length - 1];
  const lastTurn = turns[turns.length - 1];
  /** @param {number} held */
  const height = (held) => HEIGHT - (held / top) * HEIGHT;
  const lines = last.map((held, seat) => {
    const points = chips.flatMap((row, at) =>
      seat < row.length ? [`${(turns[at] / lastTurn) * WIDTH},${height(row[seat])}`] : [],
    );
    const tied = last.slice(0, seat).filter((other) => other === held).length;
    const isBehind = last.filter((other) => other > held).length >= 3;
    const stroke = COLOURS[room.seats[seat].colour];
    const transform = `translate(${WIDTH - tied * 24} ${height(held)}) scale(.7)`;
    return [
      svg("polyline", { class: isBehind && "behind", points: points.join(" "), stroke }),
      svg("g", { transform }, pawnShape(room.seats[seat])),
    ];
  });
  const ends = list(game.players.map((player) => `${player.name} ${player.chips}`));
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `-44 -20 ${WIDTH + 64} ${HEIGHT + 56}`,
      role: "img",
      "aria-label": say("Final chips: {scores}", { scores: ends }),
    },
    ...[0, game.target].map((held) => [
      svg("line", { x1: 0, x2: WIDTH, y1: height(held), y2: height(held) }),
      svg("text", { x: -10, y: height(held) + 7 }, held),
    ]),
    svg("text", { x: WIDTH - 20, y: HEIGHT + 30 }, say("turn {number}", { number: lastTurn })),
    lines.map(([line]) => line),
    lines.map(([, end]) => end),
  );
}
