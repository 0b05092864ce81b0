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
 * @property {Listed[]} files
 * @property {string} mending The page for when files are lost.
 * @property {string} addresses A pattern for the paths that Python answers.
 */

/** @typedef {[name: string, size: number, sha256: string]} Listed */

export {};
