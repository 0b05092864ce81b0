/** Keeps the screen lit while a room is on it. Browsers allow that only over HTTPS, or on this computer. */

export function keepAwake() {
  // The lock is let go whenever the page is hidden, and may be refused to save a battery.
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => null);
  document.addEventListener("visibilitychange", ask);
  ask();
}
