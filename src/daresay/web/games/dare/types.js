/**
 * What games/dare/view.py sends.
 *
 * @typedef {{kind: string, x: number, y: number}} Square
 * @typedef {{name: string, chips: number, passes: number, square: number, activity: string | null, left: boolean}} Player
 * @typedef {{kind: string, text: string, number: number | null, seconds: number | null}} Card
 * @typedef {{turns: number[], chips: number[][], awards: {title: string, seats: number[], reason: string}[]}} Recap
 *
 * @typedef {object} Game
 * @property {string} phase
 * @property {number} target
 * @property {Player[]} players
 * @property {number} mover
 * @property {number} reader
 * @property {number | null} roll
 * @property {Card} [card]
 * @property {{done: number, not_done: number, waiting: number[]}} [tally]
 * @property {number} [winner]
 * @property {Recap} [recap]
 *
 * @typedef {import("../../js/types.js").State<Game, {title: string, text: string}>} State
 */

export {};
