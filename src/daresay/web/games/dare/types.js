/**
 * What games/dare/view.py sends.
 *
 * @typedef {{kind: string, x: number, y: number}} Square
 * @typedef {{name: string, chips: number, passes: number, square: number, activity: string | null, left: boolean}} Player
 * @typedef {{kind: string, text: string, number?: number, seconds: number | null, language?: string, picture?: string}} Card
 * @typedef {{turns: number[], chips: number[][], awards: import("../../js/room/types.js").Award[]}} Recap
 * @typedef {{name: string, seat: number | null, said_right: boolean}} Call
 *
 * @typedef {object} Game
 * @property {string} phase
 * @property {number} target
 * @property {Player[]} players
 * @property {number} mover
 * @property {number} reader
 * @property {number | null} roll
 * @property {string} performer
 * @property {boolean} [last_round]
 * @property {number} [calls]
 * @property {Card} [card]
 * @property {{cast: number, waiting: number[]}} [tally]
 * @property {number[][]} [routes]
 * @property {number[]} [winners]
 * @property {Recap} [recap]
 *
 * @typedef {import("../../js/room/types.js").State<Game, {title: string, text: string}>} State
 */

export {};
