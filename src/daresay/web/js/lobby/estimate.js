/** How long a set-up is likely to take, and so when it should end. */

import { h } from "../lib/dom.js";
import { ask, reasonOf } from "../lib/requests.js";
import { language, say, sayCount } from "../lib/sentences.js";

/** @typedef {{median: number, p90: number, note?: string}} Estimate */

const MINUTE = 60_000;
/** @type {WeakMap<HTMLElement, string>} */
const wanted = new WeakMap();
/** One at a time, or typing a table's names would set the server a simulation for each. @type {Promise<any>} */
let asking = Promise.resolve();

/**
 * @param {HTMLElement} place
 * @param {{game: string, players: number, options: object, decks?: unknown[]}} setUp
 */
export async function showEstimate(place, setUp, saysTheEnd = true) {
  const key = JSON.stringify([setUp, saysTheEnd]);
  if (wanted.get(place) === key) return;
  wanted.set(place, key);
  place.setAttribute("aria-busy", "true");
  place.replaceChildren(say("Working out how long it takes…"));
  await new Promise((settled) => setTimeout(settled, 200));
  await asking;
  if (wanted.get(place) !== key) return;
  asking = ask("estimate", setUp).catch(reasonOf);
  /** @type {Estimate | string} */
  const answer = await asking;
  if (wanted.get(place) !== key) return;
  place.removeAttribute("aria-busy");
  if (typeof answer === "string") return place.replaceChildren(answer);
  const end = h("b");
  place.replaceChildren(h("span", {}, length(answer, setUp.players)), " ", end, " ", answer.note ?? "");
  if (saysTheEnd) keepTime(end, answer.median);
}

/** @param {number} time */
export function clockTime(time) {
  // The browser's own region knows whether its clocks go up to 12 or 24.
  const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
  return new Date(time).toLocaleTimeString(locale, { hour: "numeric", minute: "2-digit" });
}

/** @type {(place: HTMLElement, minutes: number) => void} The end moves on while the start is put off. */
function keepTime(place, minutes) {
  const end = Math.ceil((Date.now() / MINUTE + rounded(minutes)) / 5) * 5 * MINUTE;
  const words = say("Ends around {time}", { time: clockTime(end) });
  if (place.textContent !== words) place.textContent = words;
  setTimeout(() => place.isConnected && keepTime(place, minutes), MINUTE / 4);
}

/** @type {(estimate: Estimate, players: number) => string} */
function length({ median, p90 }, players) {
  const times = { usual: span(median), longest: span(p90) };
  return times.usual === times.longest
    ? sayCount("About {usual} for {count} player.", "About {usual} for {count} players.", players, times)
    : sayCount(
        "About {usual} for {count} player, and rarely over {longest}.",
        "About {usual} for {count} players, and rarely over {longest}.",
        players,
        times,
      );
}

/** @param {number} minutes */
function rounded(minutes) {
  return Math.max(5, Math.round(minutes / 5) * 5);
}

/** @param {number} minutes */
function span(minutes) {
  const all = rounded(minutes);
  if (all < 90) return sayCount("{count} minute", "{count} minutes", all);
  const time = { hours: Math.floor(all / 60), minutes: all % 60 };
  return time.minutes ? say("{hours} h {minutes} min", time) : say("{hours} h", time);
}
