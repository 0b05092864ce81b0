/** One picture of the night, to keep. It is drawn here from what is public, and is never sent anywhere. */

import { h } from "../lib/dom.js";
import { language, list, say, sayCount } from "../lib/sentences.js";
import { openSheet } from "../room/sheet.js";
import { COLOURS, PAWNS } from "./pawns.js";

/** @import { State } from "../room/types.js" */
/** @typedef {CanvasRenderingContext2D} Pen */

const WIDTH = 1080;
const MARGIN = 70;
const TALLEST = 4000;
const [NIGHT, PANEL, GOLD, TEXT, QUIET] = ["#1b1040", "#2b1c63", "#ffd23f", "#fff8ea", "#cdc3f2"];

/** @type {(state: State) => Promise<void>} */
export async function showKeepsake(state) {
  await document.fonts.load('40px "Fredoka One"');
  const canvas = h("canvas", { width: WIDTH, height: TALLEST });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  // Once to learn how tall it is, and again on a canvas of that size.
  canvas.height = draw(pen, state);
  draw(pen, state);
  const src = canvas.toDataURL("image/png");
  openSheet(say("A picture of the night"), () => [
    h("img", { class: "keepsake", src, alt: say("The champion, the standings and the awards") }),
    h("a", { class: "button main", href: src, download: "daresay.png" }, say("Save the picture")),
    h("p", { class: "quiet" }, say("On a phone, you can also press and hold it.")),
  ]);
}

/** @type {(pen: Pen, state: State) => number} Returns the height that it took. */
function draw(pen, { room, view }) {
  const { standings = [], champions = [] } = room;
  pen.fillStyle = NIGHT;
  pen.fillRect(0, 0, WIDTH, TALLEST);
  let top = centred(pen, "Daresay", 50, 64, GOLD);
  top = centred(pen, new Date().toLocaleDateString(language, { dateStyle: "long" }), top, 32, QUIET) + 30;

  const best = standings.filter(({ name }) => champions.includes(name)).slice(0, 4);
  best.forEach((person, place) => {
    drawPawn(pen, person, WIDTH / 2 + (place - (best.length - 1) / 2) * 230, top + 105, 105);
  });
  if (best.length) {
    const title = sayCount("Champion of the night", "Champions of the night", champions.length);
    top = centred(pen, list(champions), centred(pen, title, top + 235, 38, QUIET), 76, GOLD) + 30;
  }

  const columns = standings.length > 6 ? 2 : 1;
  const [rows, width] = [Math.ceil(standings.length / columns), (WIDTH - 2 * MARGIN) / columns];
  pen.fillStyle = PANEL;
  pen.fillRect(MARGIN, top, WIDTH - 2 * MARGIN, rows * 70 + 30);
  standings.forEach((person, place) => {
    const [x, y] = [MARGIN + Math.floor(place / rows) * width, top + 50 + (place % rows) * 70];
    drawPawn(pen, person, x + 55, y, 27);
    setType(pen, 40, champions.includes(person.name) ? GOLD : TEXT, "left");
    pen.fillText(person.name, x + 100, y, width - 190);
    pen.textAlign = "right";
    pen.fillText(String(person.points), x + width - 30, y);
  });
  top += rows * 70 + 70;

  /** @type {(title: string, words: string, note: string) => number} */
  const honour = (title, words, note) =>
    centred(pen, note, centred(pen, words, centred(pen, title, top, 32, GOLD), 44, TEXT), 28, QUIET) + 28;
  for (const { title, names, reason } of view.awards ?? []) top = honour(title, list(names), reason);
  if (view.most_cheered) {
    const { name, text, cheers } = view.most_cheered;
    const who = sayCount("{name}, with {count} cheer", "{name}, with {count} cheers", cheers, { name });
    top = honour(say("Most cheered dare"), text, who);
  }
  return top + 30;
}

/** @type {(pen: Pen, text: string, top: number, size: number, colour: string) => number} Returns its foot. */
function centred(pen, text, top, size, colour) {
  setType(pen, size, colour, "center");
  const [first, ...words] = text.split(/\s+/);
  const lines = [first];
  for (const word of words) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    if (pen.measureText(longer).width > WIDTH - 2 * MARGIN) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  lines.forEach((line, nth) => {
    pen.fillText(line, WIDTH / 2, top + (nth + 0.5) * size * 1.25, WIDTH - 2 * MARGIN);
  });
  return top + lines.length * size * 1.25;
}

/** @type {(pen: Pen, size: number, colour: string, textAlign: CanvasTextAlign) => void} */
function setType(pen, size, colour, textAlign) {
  Object.assign(pen, {
    font: `${size}px "Fredoka One", sans-serif`,
    fillStyle: colour,
    textAlign,
    textBaseline: "middle",
  });
}

/** @type {(pen: Pen, style: {colour: string, pawn: string}, x: number, y: number, radius: number) => void} */
function drawPawn(pen, { colour, pawn }, x, y, radius) {
  pen.save();
  pen.translate(x, y);
  pen.scale(radius / 19, radius / 19);
  pen.fillStyle = COLOURS[colour];
  pen.beginPath();
  pen.arc(0, 0, 19, 0, 2 * Math.PI);
  pen.fill();
  pen.translate(-12, -12);
  pen.fillStyle = NIGHT;
  pen.fill(new Path2D(PAWNS[pawn]), "evenodd");
  pen.restore();
}
