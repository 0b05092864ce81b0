/** Draws the board, pawns and chips of the printed game. */

import { byId, h, svg } from "../../js/dom.js";
import { COLOURS, PAWNS, pawn } from "../../js/pawns.js";
import { boardPicture, chipShape } from "./board.js";

/** @import { Square } from "./types.js" */

const CHIPS = 144;

/** @type {Square[]} */
const squares = await (await fetch(new URL("backdrop.json", import.meta.url))).json();
const board = boardPicture(squares, 12);
board.querySelectorAll("[data-square] .activity").forEach((tile, index) => {
  const letter = String.fromCharCode(65 + index);
  tile.nextElementSibling?.replaceWith(svg("text", { class: "letter", y: 18 }, letter));
});
board.append(svg("text", { class: "legend centred", x: 800, y: 310 }, "Roll the die here"));
byId("board").append(board);

const colours = Object.keys(COLOURS);
const chip = () => svg("svg", { viewBox: "-90 -90 180 180", "aria-hidden": "true" }, chipShape());
byId("pieces").append(
  h("h2", {}, "Pawns"),
  h(
    "div",
    { class: "pieces" },
    Object.keys(PAWNS).map((shape, index) => pawn({ pawn: shape, colour: colours[index] })),
  ),
  h("h2", {}, "Chips"),
  h("div", { class: "pieces" }, Array.from({ length: CHIPS }, chip)),
);
byId("print").addEventListener("click", () => print());
