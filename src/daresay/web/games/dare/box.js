/** Draws the board, pawns and chips of the printed game. */

import { byId, h, svg } from "../../js/dom.js";
import { COLOURS, PAWNS, pawn } from "../../js/pawns.js";
import { say } from "../../js/say.js";
import { boardPicture, chipShape } from "./board.js";

/** @import { Square } from "./types.js" */

const CHIPS = 144;
const TALLEST_CARD_PIXELS = (240 / 25.4) * 96;

// A card of very long questions is set smaller, until one page holds it.
for (const card of document.querySelectorAll("article")) {
  card.style.alignSelf = "start"; // to be measured without its neighbour
  for (let points = 8; points > 3 && card.offsetHeight > TALLEST_CARD_PIXELS; points -= 0.5) {
    card.classList.add("long");
    card.style.fontSize = `${points}pt`;
  }
  card.style.alignSelf = "";
}

/** @type {Square[]} */
const squares = await (await fetch(new URL("backdrop.json", import.meta.url))).json();
const board = boardPicture(squares, 12);
board.querySelectorAll("[data-square] .activity").forEach((tile, index) => {
  const letter = String.fromCharCode(65 + index);
  tile.nextElementSibling?.replaceWith(svg("text", { class: "letter", y: 18 }, letter));
});
board.append(svg("text", { class: "legend centred", x: 800, y: 310 }, say("Roll the die here")));
byId("board").append(board);

const colours = Object.keys(COLOURS);
const chip = () => svg("svg", { viewBox: "-90 -90 180 180", "aria-hidden": "true" }, chipShape());
byId("pieces").append(
  h("h2", {}, say("Pawns")),
  h(
    "div",
    { class: "pieces" },
    Object.keys(PAWNS).map((shape, index) => pawn({ pawn: shape, colour: colours[index] })),
  ),
  h("h2", {}, say("Chips")),
  h("div", { class: "pieces" }, Array.from({ length: CHIPS }, chip)),
);
byId("print").addEventListener("click", () => print());
