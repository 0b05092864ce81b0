/** How long a set-up is likely to take. */

import { ask, reasonOf } from "../lib/requests.js";
import { say, sayCount } from "../lib/sentences.js";

/** @type {WeakMap<HTMLElement, string>} */
const wanted = new WeakMap();

/**
 * @param {HTMLElement} place
 * @param {{game: string, players: number, options: object, decks?: unknown[]}} setUp
 */
export async function showEstimate(place, setUp) {
  const key = JSON.stringify(setUp);
  if (wanted.get(place) === key) return;
  wanted.set(place, key);
  await new Promise((settled) => setTimeout(settled, 200));
  if (wanted.get(place) !== key) return;
  const words = await ask("estimate", setUp).then((answer) => inWords(answer, setUp.players), reasonOf);
  if (wanted.get(place) === key) place.textContent = words;
}

/** @type {(answer: {median: number, p90: number, note?: string}, players: number) => string} */
function inWords({ median, p90, note }, players) {
  const times = { usual: span(median), longest: span(p90) };
  const words =
    times.usual === times.longest
      ? sayCount("About {usual} for {count} player.", "About {usual} for {count} players.", players, times)
      : sayCount(
          "About {usual} for {count} player, and rarely over {longest}.",
          "About {usual} for {count} players, and rarely over {longest}.",
          players,
          times,
        );
  return note ? `${words} ${note}` : words;
}

/** @param {number} minutes */
function span(minutes) {
  const rounded = Math.max(5, Math.round(minutes / 5) * 5);
  if (rounded < 90) return sayCount("{count} minute", "{count} minutes", rounded);
  const time = { hours: Math.floor(rounded / 60), minutes: rounded % 60 };
  return time.minutes ? say("{hours} h {minutes} min", time) : say("{hours} h", time);
}
