/** Draws the board, pawns and chips of the printed game. */

import { byId, h, svg } from "../../js/lib/dom.js";
import { say, sayCount } from "../../js/lib/sentences.js";
import { COLOURS, PAWNS, pawn } from "../../js/stage/pawns.js";
import { boardPicture, chipShape } from "./board.js";

/** @import { Square } from "./types.js" */

const CHIPS = 144;
const SMALLEST_POINTS = 5;
const MILLIMETRE = 96 / 25.4;
const PAGE_PIXELS = 240 * MILLIMETRE;

/**
 * Sets a card's words smaller until it is no taller than that. Says whether it then is.
 * @param {HTMLElement} card
 * @param {number} pixels
 * @param {number} leastPoints
 */
function shrink(card, pixels, leastPoints) {
  let points = Number.parseFloat(getComputedStyle(card).fontSize) * 0.75;
  while (card.offsetHeight > pixels + 1 && points > leastPoints + 0.1) {
    points -= 0.25;
    card.style.fontSize = `${points}pt`;
    card.classList.toggle("long", points < 7);
  }
  return card.offsetHeight <= pixels + 1;
}

await document.fonts.ready;
const tall = [...document.querySelectorAll("article")].filter(
  (card) => !shrink(card, Number.parseFloat(getComputedStyle(card).minHeight), SMALLEST_POINTS),
);
for (const card of tall) shrink(card, PAGE_PIXELS, 3);
byId("tall").hidden = !tall.length;
byId("tall").textContent = sayCount(
  "{count} card is taller than the rest, as its words are too long to fit.",
  "{count} cards are taller than the rest, as their words are too long to fit.",
  tall.length,
);

function fitTheScreen() {
  const fit = Math.min(1, document.body.clientWidth / (206 * MILLIMETRE));
  document.body.style.setProperty("--fit", String(fit));
}
// Only now, since the cards had to be measured at their printed size.
fitTheScreen();
addEventListener("resize", fitTheScreen);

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
