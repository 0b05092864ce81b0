/** Everyone in a room, whether they have a seat of their own, share a team's or have none. */

import { AUDIENCE } from "./pawns.js";

/** @import { Person, Room } from "./types.js" */
/** @typedef {Person & {colour: string, pawn: string, seat: number | null}} Guest */

/**
 * @param {Room} room
 * @returns {Guest[]}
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
