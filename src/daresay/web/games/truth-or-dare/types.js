/**
 * What games/truth_or_dare/view.py sends.
 *
 * @typedef {{name: string, score: number, status: "playing" | "sitting_out" | "left"}} Player
 * @typedef {{label: string, count: number, choice: number}} Total
 * @typedef {{kind: string, text: string, seconds: number | null, language?: string, picture?: string}} Card
 * @typedef {{seat: number, card: Card | null, choice: number}} Turn
 * @typedef {{words: string, writers?: number[], guessed_right?: number[]}} Saying
 *
 * @typedef {object} Game
 * @property {string} phase
 * @property {Player[]} players
 * @property {number | null} mover
 * @property {number} lap
 * @property {number} laps
 * @property {Card} [card]
 * @property {boolean} [timing]
 * @property {number[]} [voters]
 * @property {number[]} [thinking]
 * @property {Total[]} [totals]
 * @property {number[]} [guessed_right]
 * @property {Turn[]} [turns]
 * @property {number[]} [showdown]
 * @property {Saying[]} [sayings]
 * @property {number[]} [progress]
 * @property {number[]} [round]
 * @property {import("../../js/room/types.js").Award[]} [awards]
 *
 * @typedef {import("../../js/room/types.js").State<Game, {title: string, text: string}>} State
 */

export {};
