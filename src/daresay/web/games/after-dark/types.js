/**
 * What games/after_dark/view.py sends.
 *
 * @typedef {{kind: string, times: number}} Slice
 * @typedef {{wheel: Slice[], worth: Record<string, number>, highest_count: number}} Backdrop
 * @typedef {{kind: string, times: number, text: string | null, seconds: number | null, language: string | null}} Card
 *
 * @typedef {{truths: number, dares: number, skips: number}} Tally
 *
 * @typedef {object} Game
 * @property {string} phase
 * @property {{name: string, wearing: string[], tokens: number}[]} players
 * @property {number} mover
 * @property {number} counter
 * @property {number} rounds
 * @property {boolean} clothes_on
 * @property {string | null} penalty
 * @property {string} [pick]
 * @property {Card} [card]
 * @property {number} [short]
 * @property {number} [loser]
 * @property {boolean} [penalty_declined]
 * @property {number} [round]
 * @property {number} [last_round]
 * @property {{records: Tally[], highlights: string[], closing: string | null, remembered: boolean}} [recap]
 *
 * @typedef {{step?: string, proposed_penalty?: string, card?: Card, words?: string, sealed?: string}} Secret
 * @typedef {import("../../js/room/types.js").State<Game, Secret>} State
 */

export {};
