/** The picture of the board, for the screen and for print. A square is 100 units wide. */

import { svg } from "../../js/lib/dom.js";
import { say, sayCount } from "../../js/lib/sentences.js";

/** @import { Square } from "./types.js" */

/** @type {Record<string, {name: string, path: string}>} */
export const SQUARES = {
  dare: {
    name: say("Dare (quiz first)"),
    path: "M7.5 8.5a4.5 4.5 0 1 1 7 3.7c-1.7 1.1-2.5 1.7-2.5 3.3M12 20v.1",
  },
  double_dare: { name: say("Double Dare"), path: "M8 4v11M8 20v.1M16 4v11M16 20v.1" },
  activity: { name: say("Activity"), path: "M19.5 14.5a8 8 0 1 1-.8-7M20 3v5.5h-5.5" },
  corner: { name: say("Rest"), path: "M3 10h9l-9 10h9M15 4h6l-6 7h6" },
};
const TITLE = say("Dare!");
const FLAG = "M6 21V4h13l-3 4.5 3 4.5H6";

/** @param {Square} square */
export function middle({ x, y }) {
  return { x: x * 100 + 50, y: y * 100 + 50 };
}

/**
 * @param {string} kind
 * @param {string} path
 */
function tile(kind, path = SQUARES[kind].path) {
  return [
    svg("rect", { class: "edge", x: -46, y: -40, width: 92, height: 88, rx: 18 }),
    svg("rect", { class: `tile ${kind}`, x: -46, y: -47, width: 92, height: 88, rx: 18 }),
    svg("path", { class: "mark", d: path, transform: "translate(0 -1) scale(2.1) translate(-12 -12)" }),
  ];
}

function centre() {
  const points = Array.from({ length: 24 }, (_, index) => {
    const [reach, angle] = [index % 2 ? 56 : 74, (index * Math.PI) / 12];
    return `${Math.sin(angle) * reach},${Math.cos(angle) * reach}`;
  });
  return [
    svg("polygon", { class: "burst", points: points.join(" ") }),
    svg("path", { class: "cup", d: "M-34-18l18 15L0-30l16 27 18-15-8 44h-52z" }),
  ];
}

export function chipShape() {
  return [
    svg("circle", { class: "big-chip", r: 82 }),
    svg("circle", { class: "big-chip-rim", r: 70, pathLength: 16 }),
  ];
}

function title() {
  const look = { "font-size": Math.min(122, 720 / TITLE.length), x: 300, transform: "rotate(-10 300 300)" };
  return [
    svg("text", { class: "title under", y: 346, ...look }, TITLE),
    svg("text", { class: "title", y: 337, ...look }, TITLE),
  ];
}

function legend() {
  const size = Math.min(32, 520 / Math.max(...Object.values(SQUARES).map(({ name }) => name.length)));
  return Object.entries(SQUARES).map(([kind, { name }], row) =>
    svg(
      "g",
      { transform: `translate(155 ${680 + row * 80})` },
      svg("g", { transform: "scale(.62)" }, tile(kind)),
      svg("text", { class: "legend", "font-size": size, x: 46, y: 11 }, name),
    ),
  );
}

/**
 * @param {Square[]} squares
 * @param {number} target
 */
export function boardPicture(squares, target) {
  const places = squares.map((square, number) => {
    const { x, y } = middle(square);
    return svg(
      "g",
      { transform: `translate(${x} ${y})`, "data-square": number },
      square.kind === "winner" ? centre() : tile(square.kind, number ? undefined : FLAG),
      number < 40 && svg("text", { class: "number", x: -38, y: -27 }, number || ""),
    );
  });
  const arrows = [0, 90, 180, 270].map((angle) =>
    svg("path", { class: "arrow", d: "M530 88h40l-20 26z", transform: `rotate(${angle} 550 550)` }),
  );
  // Translators: the number stands on a chip, above these lines.
  const goal = sayCount("chip opens\nthe centre", "chips open\nthe centre", target).split("\n");
  return svg(
    "svg",
    { class: "board", viewBox: "-24 -24 1148 1148", role: "img", "aria-label": say("The board") },
    svg("rect", { class: "felt", x: -20, y: -20, width: 1140, height: 1140, rx: 42 }),
    title(),
    legend(),
    svg("g", { transform: "translate(800 765)" }, chipShape()),
    svg("text", { class: "target", x: 800, y: 790 }, target),
    goal.map((line, row) => svg("text", { class: "legend centred", x: 800, y: 900 + row * 40 }, line)),
    places,
    arrows,
  );
}
