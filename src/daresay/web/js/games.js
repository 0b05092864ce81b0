/** Fetching a game's screen, and dressing the page for it. A party changes its game with no reload. */

import { root } from "./api.js";
import { h } from "./dom.js";
import { learn } from "./say.js";

/** @typedef {{name: string, module: import("./types.js").GameModule, backdrop: unknown}} Game */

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
  return name
    ? h("img", { src: new URL(`../games/${name}/cover.svg`, import.meta.url).href, alt: "" })
    : null;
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
  const folder = new URL(`../games/${name}/`, import.meta.url);
  const styles = ["theme.css", "screen.css"].map((file) => {
    const link = h("link", {
      rel: "stylesheet",
      href: `${folder}${file}`,
      media: "not all",
      "data-game": name,
    });
    document.head.append(link);
    return new Promise((done, failed) => Object.assign(link, { onload: done, onerror: failed }));
  });
  /** @param {string} address */
  const json = (address) => fetch(address).then((response) => response.json());
  const [module, backdrop] = await Promise.all([
    // A script says its sentences as it loads.
    json(`${root}/${name}/sentences.json`)
      .then(learn)
      .then(() => import(`${folder}screen.js`)),
    json(`${folder}backdrop.json`),
    ...styles,
  ]);
  return { name, module, backdrop };
}
