/** The room as the server last told it: who is in it, and where each of its offers goes. */

import { byId } from "../lib/dom.js";
import { AUDIENCE } from "../stage/pawns.js";

/** @import { Offer, Person, Room, State } from "./types.js" */

export const code = byId("inside").dataset.code ?? "";

/** @type {State} */
export let state;

/** @param {State} next */
export function setState(next) {
  state = next;
}

/** The groups that each place shows, in order. docs/api.md has this table. */
const PLACES = {
  actions: ["main", "many"],
  minor: ["minor", "next-options"],
  idle: ["idle"],
  next: ["next"],
  asks: ["ask"],
  undo: ["undo"],
  stop: ["stop"],
  menu: ["away", "", "idle"],
  rare: ["rare"],
  leave: ["leave"],
  games: ["games"],
  teams: ["teams"],
  add: ["add"],
  options: ["options"],
  time: ["time"],
  person: ["style", "person", "remove", "leave", "mark"],
};
const GROUPS = Object.values(PLACES).flat();

function offers() {
  return [...state.tools, ...state.room.tools, ...state.actions];
}

/** @param {keyof typeof PLACES} place */
export function offersAt(place) {
  return PLACES[place].flatMap((wanted) => offers().filter(({ group = "" }) => group === wanted));
}

/** Any other group is the title of a button, such as "Trade a garment", that its offers are folded behind. */
export function folded() {
  return offers().filter(({ group = "" }) => !GROUPS.includes(group));
}

/** @param {Offer} offer It may have gone or changed since a sheet was opened for it. */
export function asItIsNow({ id }) {
  return offers().find((offer) => offer.id === id);
}

/** @typedef {Person & {colour: string, pawn: string, seat: number | null}} Guest */

/**
 * Whether they have a seat of their own, share a team's or have none.
 * @type {(room: Room) => Guest[]}
 */
export function everyone(room) {
  const seated = room.seats.flatMap((seat, number) => {
    const people = seat.left ? [] : (seat.members ?? [seat]);
    return people.map((person) => ({ ...person, colour: seat.colour, pawn: seat.pawn, seat: number }));
  });
  return [...seated, ...(room.audience ?? []).map((person) => ({ ...person, ...AUDIENCE, seat: null }))];
}

/** @param {Room} room How many an estimate should reckon with. */
export function playerCount(room) {
  return Math.max(2, everyone(room).filter(({ seat }) => seat !== null).length);
}
