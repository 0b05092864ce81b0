/** A prize wheel with everyone's name. It is drawn close up, so that forty names are still easy to read. */

import { h, patch, svg } from "../../js/lib/dom.js";
import { say } from "../../js/lib/sentences.js";
import { COLOURS, pawnShape } from "../../js/stage/pawns.js";

/** @import { Show } from "../../js/stage/animation.js" */
/** @import { State } from "./types.js" */

const RADIUS = 400;
const NAME_ENDS = RADIUS - 34;
const FEWEST_SLICES = 14;
const ROOM_FOR_A_NAME = 230;

export function makeSpinner() {
  const wheel = svg("g", { class: "wheel" });
  const picked = svg("g", { transform: "scale(3.2)" });
  const resting = h("p", { class: "break", hidden: true }, say("Taking a break"));
  const picture = svg(
    "svg",
    {
      viewBox: "-440 -210 880 420",
      preserveAspectRatio: "xMaxYMid slice",
      role: "img",
      "aria-label": say("The spinner"),
    },
    wheel,
    svg("circle", { class: "rim", r: RADIUS }),
    svg("circle", { class: "hub", r: 70 }),
    picked,
    svg("path", { class: "pointer", d: "M378 0l56-26v52z" }),
  );
  /** @type {number[]} The seat on each slice. */
  let seats = [];
  let angle = 0;

  /** @param {State} state */
  function fill({ view: { game }, room }) {
    const playing = game.players.flatMap(({ status }, seat) => (status === "playing" ? [seat] : []));
    const copies = Math.ceil(FEWEST_SLICES / Math.max(1, playing.length));
    seats = Array.from({ length: copies }, () => playing).flat();
    const slices = seats.map((seat, place) =>
      slice(game.players[seat].name, room.seats[seat].colour, place, seats.length),
    );
    patch(wheel, slices);
  }

  /** @param {number | null} seat */
  function pointAt(seat) {
    const place = seats.indexOf(seat ?? -1);
    angle = (-360 * Math.max(0, place)) / Math.max(1, seats.length);
    wheel.style.transform = `rotate(${angle}deg)`;
    return place;
  }

  /** @param {number} picked */
  function light(picked) {
    [...wheel.children].forEach((each, place) => {
      each.classList.toggle("dim", picked >= 0 && place !== picked);
    });
  }

  return {
    element: h("div", { class: "spinner" }, picture, resting),
    /** @param {State} state */
    draw(state) {
      fill(state);
      const { phase, mover } = state.view.game;
      const seat = phase === "choosing" ? mover : null;
      light(pointAt(seat));
      patch(picked, seat !== null && pawnShape(state.room.seats[seat]));
      resting.hidden = phase !== "pausing";
    },
    /** @type {(seat: number, state: State, show: Show) => Promise<void>} */
    async spin(seat, state, show) {
      const from = angle;
      fill(state);
      light(-1);
      patch(picked);
      resting.hidden = true;
      const place = pointAt(seat);
      const turns = { transform: [`rotate(${from + 720}deg)`, `rotate(${angle}deg)`] };
      await show.animate(wheel, turns, 2400, { easing: "cubic-bezier(.12,.7,.15,1)" });
      light(place);
    },
  };
}

/**
 * @param {string} name
 * @param {string} colour
 * @param {number} place
 * @param {number} count
 */
function slice(name, colour, place, count) {
  const half = Math.PI / count;
  const [x, y] = [RADIUS * Math.cos(half), RADIUS * Math.sin(half)];
  // A slice narrows towards the hub, where a long name begins.
  const [length, narrowing] = [0.6 * name.length, 1.9 * half];
  const size = Math.min(58, (NAME_ENDS * narrowing) / (1 + length * narrowing), ROOM_FOR_A_NAME / length);
  return svg(
    "g",
    { transform: `rotate(${(360 * place) / count})` },
    svg("path", { d: `M0 0L${x} ${-y}A${RADIUS} ${RADIUS} 0 0 1 ${x} ${y}z`, fill: COLOURS[colour] }),
    svg("text", { x: NAME_ENDS, "font-size": size }, name),
  );
}
