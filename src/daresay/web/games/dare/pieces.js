/** What moves on the board: the die, the pawns, and the routes that a pawn may take. */

import { patch, svg } from "../../js/lib/dom.js";
import { pawnShape } from "../../js/stage/pawns.js";
import { middle } from "./board.js";

/** @import { Show } from "../../js/stage/animation.js" */
/** @import { Square, State } from "./types.js" */

/** Which of a 3 by 3 grid's spots each face has. */
const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const ALONE = 2.3;

/** @param {string} place */
export function makeDie(place) {
  const spots = svg("g");
  const body = svg("g", {}, svg("rect", { x: -95, y: -95, width: 190, height: 190, rx: 38 }), spots);
  /** @param {number} face */
  const draw = (face) =>
    patch(
      spots,
      FACES[face].map((spot) =>
        svg("circle", { cx: ((spot % 3) - 1) * 50, cy: (Math.floor(spot / 3) - 1) * 50, r: 18 }),
      ),
    );
  return {
    element: svg("g", { class: "die", transform: `${place} rotate(8)` }, body),
    draw,
    /**
     * @param {number} face
     * @param {Show} show
     */
    async roll(face, show) {
      const tumble = [
        "translate(-330px, 260px) rotate(-540deg) scale(1.6)",
        "translate(-120px, -30px) rotate(-200deg) scale(1.25)",
        "translate(15px, 10px) rotate(14deg) scale(1)",
        "none",
      ];
      const landed = show.animate(body, { transform: tumble }, 620);
      for (const step of [1, 4, 2, 5]) {
        draw(((face + step - 1) % 6) + 1);
        await show.wait(95);
      }
      draw(face);
      await landed;
    },
  };
}

/**
 * At a fork, the way round the outside and the way to the centre, each with a ring where it ends.
 * @type {(squares: Square[], game: State["view"]["game"]) => SVGElement[]}
 */
export function routes(squares, { routes: both = [], players, mover }) {
  return both.map((route, turnsIn) => {
    const stops = [players[mover].square, ...route].map((square) => middle(squares[square]));
    const points = stops.map(({ x, y }) => `${x},${y}`).join(" ");
    const end = stops[route.length];
    return svg(
      "g",
      { class: turnsIn ? "route inward" : "route" },
      ["under", "over"].map((layer) => svg("polyline", { class: layer, points })),
      svg("circle", { cx: end.x, cy: end.y, r: 58 }),
    );
  });
}

/** @param {Square[]} squares */
export function makePawns(squares) {
  const element = svg("g", { class: "pawns" });

  /**
   * @param {{x: number, y: number}} at
   * @param {number} size
   */
  const placed = ({ x, y }, size) => `translate(${x}px, ${y}px) scale(${size})`;

  /**
   * Pawns that share a square huddle round its middle, shoulder over shoulder.
   * @param {number} square
   * @param {number} index
   * @param {number} sharing
   */
  function spot(square, index, sharing) {
    const columns = Math.ceil(Math.sqrt(sharing));
    const rows = Math.ceil(sharing / columns);
    const size = sharing === 1 ? ALONE : 1.75;
    const gap = size * 33;
    /** @type {(centre: number, at: number, of: number) => number} */
    const along = (centre, at, of) => {
      const reach = ((columns - 1) * gap) / 2 + size * 20;
      return Math.min(Math.max(centre, reach - 20), 1120 - reach) + (at - (of - 1) / 2) * gap;
    };
    const { x, y } = middle(squares[square]);
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, sharing - row * columns);
    const at = { x: along(x, index % columns, inRow), y: along(y, row, rows) };
    return placed(at, size);
  }

  return {
    element,
    /** @param {State} state */
    draw({ view: { game }, room }) {
      const present = game.players.flatMap((player, seat) => (player.left ? [] : [{ ...player, seat }]));
      // The last one drawn is on top.
      const inOrder = [...present].sort(
        (one, other) => Number(one.seat === game.mover) - Number(other.seat === game.mover),
      );
      const pieces = inOrder.map((player) => {
        const { seat, square } = player;
        const sharing = present.filter((other) => other.square === square);
        const style = `transform: ${spot(square, sharing.indexOf(player), sharing.length)}`;
        const attributes = {
          key: seat,
          "data-pawn": seat,
          class: seat === game.mover && "mover",
          ".style": style,
        };
        return svg("g", attributes, svg("circle", { class: "halo", r: 24 }), pawnShape(room.seats[seat]));
      });
      patch(element, pieces);
    },
    /**
     * @param {number} seat
     * @param {number[]} path
     * @param {Show} show
     */
    async hop(seat, path, show) {
      const piece = element.querySelector(`[data-pawn="${seat}"]`);
      if (!(piece instanceof SVGElement)) return;
      element.append(piece);
      for (const square of path) {
        const [from, to] = [piece.style.transform, middle(squares[square])];
        const { e, f } = new DOMMatrix(from);
        piece.style.transform = placed(to, ALONE);
        const top = placed({ x: (e + to.x) / 2, y: (f + to.y) / 2 - 30 }, ALONE * 1.35);
        await show.animate(piece, { transform: [from, top, piece.style.transform] }, 170, {
          easing: "ease-in-out",
        });
        show.sound("hop");
      }
      await show.wait(200);
    },
  };
}
