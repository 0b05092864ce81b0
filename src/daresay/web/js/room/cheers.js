/** Cheers: the buttons that send them, and their flight across the stage. */

import { byId, h, icon, patch } from "../lib/dom.js";
import { say } from "../lib/sentences.js";
import { flourish } from "../stage/animation.js";
import { COLOURS, PAWNS } from "../stage/pawns.js";
import { device } from "./act.js";
import { state } from "./state.js";

/** @type {Record<string, {name: string, path: string}>} */
const CHEERS = {
  heart: { name: say("Love it"), path: PAWNS.heart },
  laugh: {
    name: say("So funny"),
    path: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zM6.5 12.5h11a5.5 5.5 0 0 1-11 0zM6.5 10l2-3 2 3zm7 0l2-3 2 3z",
  },
  star: { name: say("Bravo"), path: PAWNS.star },
  fire: {
    name: say("On fire"),
    path: "M13 1c1 6 7 8 7 14a8 8 0 0 1-16 0c0-3 1.5-5 3-6.5 0 2 1 3 2 3.5-.5-4 1-8.5 4-11z",
  },
};
const BETWEEN_CHEERS = 250;
const FLIGHT = 2400;
const MOST_IN_THE_AIR = 40;

let sentAt = 0;

/** @param {string} kind */
const picture = (kind) => icon(CHEERS[kind].path, "solid");

export function drawCheers() {
  const buttons = Object.entries(CHEERS).map(([kind, { name }]) =>
    h("button", { class: `button ${kind}`, "aria-label": name, onclick: () => cheer(kind) }, picture(kind)),
  );
  patch(byId("cheers"), state.view.may_cheer && state.room.you && buttons);
}

/** @param {string} kind */
function cheer(kind) {
  if (performance.now() - sentAt < BETWEEN_CHEERS) return;
  sentAt = performance.now();
  device.send({ type: "cheer", kind });
  showCheer({ kind, seat: state.room.mine[0] ?? null });
}

/** @param {import("./types.js").Cheer} cheer */
export function showCheer({ kind, seat }) {
  if (document.querySelectorAll(".cheer").length >= MOST_IN_THE_AIR) return;
  const colour = COLOURS[state.room.seats[seat ?? -1]?.colour ?? "white"];
  const piece = h("i", { class: "cheer", "--colour": colour, "--x": Math.random() }, picture(kind));
  byId("stage").append(piece);
  const [drift, height] = [(Math.random() - 0.5) * 30, byId("stage").clientHeight * 0.8];
  const transform = [
    "translate(0, 0) scale(.3)",
    `translate(${drift / 4}vw, ${-height / 3}px) scale(1.2) rotate(${-drift}deg)`,
    `translate(${drift / 2}vw, ${-height}px) scale(.9) rotate(${drift}deg)`,
  ];
  flourish(piece, { transform, opacity: [1, 1, 0] }, FLIGHT + 100);
  setTimeout(() => piece.remove(), FLIGHT);
}
