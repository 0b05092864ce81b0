/**
 * What pocket/build.py writes into worker.js.
 *
 * @typedef {object} Release
 * @property {string} version
 * @property {string[]} games
 * @property {string[]} languages
 * @property {string} app
 * @property {string} pyodide
 * @property {string} stdlib
 * @property {[name: string, size: number, sha256: string][]} files
 */

export {};
