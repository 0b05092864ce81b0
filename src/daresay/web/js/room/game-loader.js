/** Fetching a game's screen, and dressing the page for it. A party changes its game with no reload. */

import { h } from "../lib/dom.js";
import { root } from "../lib/requests.js";
import { language, learn } from "../lib/sentences.js";

/** @typedef {{name: string, module: import("./types.js").GameModule, backdrop: unknown}} Game */

const GAMES = new URL("../../games/", import.meta.url);
/** @type {Map<string, Promise<Game>>} */
const loaded = new Map();

/** @param {string} name */
export function loadGame(name) {
  const game = loaded.get(name) ?? load(name);
  loaded.set(name, game);
  return game;
}

/** @param {string} name A game's, or none. */
export function cover(name) {
  return name ? h("img", { src: `${GAMES}${name}/cover.svg`, alt: "" }) : null;
}

/** @param {string} name */
export function wear(name) {
  document.documentElement.dataset.theme = name;
  for (const link of document.querySelectorAll("link[data-game]")) {
    link.setAttribute("media", link.getAttribute("data-game") === name ? "all" : "not all");
  }
}

/**
 * @param {string} name
 * @returns {Promise<Game>}
 */
async function load(name) {
  const folder = `${GAMES}${name}/`;
  const link = { rel: "stylesheet", href: `${folder}screen.css`, media: "not all", "data-game": name };
  /** @param {string} address */
  const json = (address) => fetch(address).then((response) => response.json());
  const [module, backdrop] = await Promise.all([
    // A script says its sentences as it loads.
    (language === "en" ? Promise.resolve({}) : json(`${root}/${name}/sentences.json`))
      .then(learn)
      .then(() => import(`${folder}screen.js`)),
    json(`${folder}backdrop.json`),
    new Promise((onload, onerror) => document.head.append(h("link", { ...link, onload, onerror }))),
  ]);
  return { name, module, backdrop };
}
