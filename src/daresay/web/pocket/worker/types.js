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
 * @property {Record<string, string>} mending The page for when files are lost, in each language.
 */

/** @typedef {[name: string, size: number, sha256: string]} Listed */

export {};
