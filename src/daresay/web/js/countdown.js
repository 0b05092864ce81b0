/** A clock that the whole table sees. It decides nothing. */

import { serverNow } from "./connection.js";
import { h } from "./dom.js";
import { setMusic } from "./music.js";
import { say } from "./say.js";
import { play } from "./sound.js";

const GET_READY = 3;

/**
 * @param {number} seconds
 * @param {number} since When the dare was taken on, by the server's clock.
 */
export function countdown(seconds, since, withMusic = false) {
  const clock = h("div", { class: "countdown", role: "timer" });
  const firstDrawn = performance.now();
  // If the server's clock is set back, the time that this has been showing still counts.
  const elapsed = () => Math.max(serverNow() - since, performance.now() - firstDrawn);
  const left = () => Math.max(0, Math.ceil(seconds + GET_READY - elapsed() / 1000));
  let shown = left();

  function draw() {
    if (shown > seconds) clock.textContent = say("Ready… {seconds}", { seconds: shown - seconds });
    else clock.textContent = shown ? String(shown) : say("Time’s up!");
    clock.dataset.state = shown > seconds ? "ready" : shown ? "running" : "up";
    clock.style.setProperty("--left", String(Math.min(1, shown / seconds)));
  }

  const ticking = setInterval(() => {
    setMusic("countdown", withMusic && clock.isConnected && shown > 0 && shown <= seconds);
    if (!clock.isConnected || !shown) return clearInterval(ticking);
    if (left() === shown) return;
    shown = left();
    draw();
    if (shown === seconds || !shown) play("bell");
    else if (shown > seconds || shown <= 3) play("tick");
  }, 100);
  draw();
  return clock;
}
