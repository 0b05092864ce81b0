/**
 * What games/truth_or_dare/view.py sends.
 *
 * @typedef {{name: string, score: number, status: "playing" | "sitting_out" | "left"}} Player
 * @typedef {{label: string, count: number, seat: number | null}} Total
 *
 * @typedef {object} Game
 * @property {string} phase
 * @property {Player[]} players
 * @property {number | null} mover
 * @property {number} lap
 * @property {number} laps
 * @property {{kind: string, text: string, seconds: number | null, language?: string, picture?: string}} [card]
 * @property {boolean} [timing]
 * @property {number[]} [voters]
 * @property {number[]} [thinking]
 * @property {Total[]} [totals]
 * @property {import("../../js/room/types.js").Award[]} [awards]
 *
 * @typedef {import("../../js/room/types.js").State<Game, {title: string, text: string}>} State
 */

export {};
