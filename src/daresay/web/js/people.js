/** Everyone in a room, whether they have a seat of their own, share a team's or have none. */

import { AUDIENCE } from "./pawns.js";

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
