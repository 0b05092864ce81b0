/**
 * This tab's token. An open room's is kept for the life of the tab. Any other lives in the page alone, so that
 * leaving the page locks the room, and is passed on for a moment only: from set-up, or across a reload.
 */

import { recall, remember } from "../lib/storage.js";

const PASS = "pass";
const PASS_LASTS = 10_000;

/**
 * @param {string} code
 * @param {string} token
 * @param {"any" | "reload"} way How the next page must be reached.
 */
export function passOn(code, token, way) {
  remember(PASS, { code, token, way, at: Date.now() }, "sessionStorage");
}

export function dropPass() {
  remember(PASS, null, "sessionStorage");
}

/**
 * @param {string} code
 * @param {string | null} token Null forgets it.
 */
export function keepToken(code, token) {
  remember(`seat:${code}`, token, "sessionStorage");
}

/**
 * The token that this page was given, or that its tab has kept.
 * @param {string} code
 * @returns {string | null}
 */
export function takeToken(code) {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  const pass = recall(PASS, "sessionStorage");
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isFresh = pass?.code === code && Math.abs(Date.now() - pass.at) < PASS_LASTS;
  const passed = isFresh && (pass.way === "any" || visit?.type === "reload") ? pass.token : null;
  dropPass();
  return given ?? passed ?? recall(`seat:${code}`, "sessionStorage");
}
