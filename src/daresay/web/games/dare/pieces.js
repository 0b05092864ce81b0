/** What moves on the board: the die, the pawns, and the routes that a pawn may take. */

import { patch, svg } from "../../js/lib/dom.js";
import { pawnShape } from "../../js/stage/pawns.js";
import { middle } from "./board.js";

/** @import { Show } from "../../js/stage/animation.js" */
/** @import { Square, State } from "./types.js" */

/** Which of a 3 by 3 grid's spots each face has. */
const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const [ALONE, HUDDLED] = [2.3, 1.75];
const PLACES_ON_A_SQUARE = 4;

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
 * At a fork, the way round the outside and the way to the centre. Each is a lane that is wider than its squares
 * and lies under them, with a ring round the last, so that it hides neither a symbol nor a pawn.
 * @type {(squares: Square[], game: State["view"]["game"]) => {lane: SVGElement, ring: SVGElement}[]}
 */
function routes(squares, { routes: both = [], players, mover }) {
  return both.map((route, turnsIn) => {
    const stops = [players[mover].square, ...route].map((square) => middle(squares[square]));
    const points = stops.map(({ x, y }) => `${x},${y}`).join(" ");
    const { x: cx, y: cy } = stops[route.length];
    const look = { class: turnsIn ? "route inward" : "route" };
    const rings = ["under", "over"].map((layer) => svg("circle", { class: layer, cx, cy, r: 66 }));
    return { lane: svg("polyline", { ...look, points }), ring: svg("g", look, rings) };
  });
}

/** @param {Square[]} squares */
export function makePawns(squares) {
  const [element, lanes] = [svg("g", { class: "pawns" }), svg("g")];

  /**
   * @param {{x: number, y: number}} at
   * @param {number} size
   */
  const placed = ({ x, y }, size) => `translate(${x}px, ${y}px) scale(${size})`;

  /**
   * Pawns that share a square huddle round its middle. Those that have no place lie in a pile on the last.
   * @param {number} square
   * @param {number} index
   * @param {number} sharing
   */
  function spot(square, index, sharing) {
    const { x, y } = middle(squares[square]);
    if (sharing === 1) return placed({ x, y }, ALONE);
    const places = Math.min(sharing, PLACES_ON_A_SQUARE);
    const angle = 2 * Math.PI * (Math.min(index, places - 1) / places - 3 / 8);
    return placed({ x: x + 41 * Math.cos(angle), y: y + 41 * Math.sin(angle) }, HUDDLED);
  }

  return {
    element,
    lanes,
    /** @param {State} state */
    draw({ view: { game }, room }) {
      const present = game.players.flatMap(({ left, square }, seat) => (left ? [] : [{ square, seat }]));
      // Whose turn it is, and then this device's own, are the last to go into a pile.
      const rank = (/** @type {number} */ seat) =>
        seat === game.mover ? 2 : Number(room.mine.includes(seat));
      present.sort((one, other) => rank(other.seat) - rank(one.seat));
      const [first, ...others] = present.map((player) => {
        const { seat, square } = player;
        const sharing = present.filter((other) => other.square === square);
        const piled = player === sharing[PLACES_ON_A_SQUARE] && sharing.length - PLACES_ON_A_SQUARE + 1;
        const style = `transform: ${spot(square, sharing.indexOf(player), sharing.length)}`;
        const look = { key: seat, "data-pawn": seat, class: seat === game.mover && "mover", ".style": style };
        const halo = () => svg("circle", { class: "halo", r: 24 });
        return {
          piece: svg("g", look, halo(), pawnShape(room.seats[seat])),
          count:
            piled &&
            svg("g", { class: "pile", ".style": style }, halo(), svg("text", { y: 12 }, `+${piled}`)),
        };
      });
      const ways = routes(squares, game);
      patch(
        lanes,
        ways.map(({ lane }) => lane),
      );
      patch(
        element,
        svg(
          "g",
          { class: "fork" },
          ways.map(({ ring }) => ring),
        ),
        others.map(({ piece }) => piece),
        others.map(({ count }) => count),
        first?.piece,
      );
    },
    /**
     * @param {number} seat
     * @param {number[]} path
     * @param {Show} show
     */
    async hop(seat, path, show) {
      const piece = element.querySelector(`[data-pawn="${seat}"]`);
      if (!(piece instanceof SVGElement)) return;
      element.querySelector(".fork")?.remove();
      patch(lanes);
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
