/** Small things that a browser remembers. One that blocks storage just forgets them. */

/** @typedef {"localStorage" | "sessionStorage"} Where */

/**
 * @param {string} name
 * @param {Where} where
 * @returns {any}
 */
export function recall(name, where = "localStorage") {
  try {
    return JSON.parse(window[where].getItem(`daresay:${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null forgets it.
 * @param {Where} where
 */
export function remember(name, value, where = "localStorage") {
  try {
    if (value === null) window[where].removeItem(`daresay:${name}`);
    else window[where].setItem(`daresay:${name}`, JSON.stringify(value));
  } catch {
    // The cookie still gets this browser back into its seat.
  }
}

/**
 * Forgets each unsent Stop whose game has been erased meanwhile.
 * @param {(code: string) => boolean} isGone
 */
export function forgetStops(isGone) {
  try {
    for (const key of Object.keys(localStorage)) {
      const code = key.match(/^daresay:stop:(.*)/)?.[1];
      if (code && isGone(code)) localStorage.removeItem(key);
    }
  } catch {
    // Nothing was stored.
  }
}
