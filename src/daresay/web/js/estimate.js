/** How long a set-up is likely to take. */

import { ask, Refused } from "./api.js";
import { say, sayCount } from "./say.js";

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
  let words;
  try {
    const { median, p90, note } = await ask("estimate", setUp);
    words = sayCount(
      "About {usual} for {count} player, and rarely over {longest}.",
      "About {usual} for {count} players, and rarely over {longest}.",
      setUp.players,
      { usual: span(median), longest: span(p90) },
    );
    if (span(median) === span(p90))
      words = sayCount(
        "About {usual} for {count} player.",
        "About {usual} for {count} players.",
        setUp.players,
        { usual: span(median) },
      );
    if (note) words += ` ${note}`;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    words = error.message;
  }
  if (wanted.get(place) === key) place.textContent = words;
}

/** @param {number} minutes */
function span(minutes) {
  const rounded = Math.max(5, Math.round(minutes / 5) * 5);
  if (rounded < 90) return sayCount("{count} minute", "{count} minutes", rounded);
  const time = { hours: Math.floor(rounded / 60), minutes: rounded % 60 };
  return time.minutes ? say("{hours} h {minutes} min", time) : say("{hours} h", time);
}
