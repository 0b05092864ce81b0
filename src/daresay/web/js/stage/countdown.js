/** A clock that the whole table sees. It decides nothing. */

import { h } from "../lib/dom.js";
import { say } from "../lib/sentences.js";
import { serverNow } from "../room/connection.js";
import { setMusic } from "./music.js";
import { play } from "./sound.js";

const GET_READY = 3;

/**
 * @param {number} seconds
 * @param {number} since When the dare was taken on, by the server's clock.
 */
export function countdown(seconds, since, withMusic = false) {
  /** @param {HTMLElement} clock */
  function run(clock) {
    const firstDrawn = performance.now();
    // If the server's clock is set back, the time that this has been showing still counts.
    const elapsed = () => Math.max(serverNow() - since, performance.now() - firstDrawn);
    const left = () => Math.max(0, Math.ceil(seconds + GET_READY - elapsed() / 1000));
    let shown = left();
    const ticking = setInterval(() => {
      setMusic("countdown", withMusic && clock.isConnected && shown > 0 && shown <= seconds);
      if (!clock.isConnected || !shown) return clearInterval(ticking);
      if (left() === shown) return;
      shown = left();
      draw(clock, shown);
      if (shown === seconds || !shown) play("bell");
      else if (shown > seconds || shown <= 3) play("tick");
    }, 100);
    draw(clock, shown);
  }

  /** @type {(clock: HTMLElement, left: number) => void} */
  function draw(clock, left) {
    if (left > seconds) clock.textContent = say("Ready… {seconds}", { seconds: left - seconds });
    else clock.textContent = left ? String(left) : say("Time’s up!");
    clock.dataset.state = left > seconds ? "ready" : left ? "running" : "up";
    clock.style.setProperty("--left", String(Math.min(1, left / seconds)));
  }

  return h("div", { key: since, class: "countdown", role: "timer", onarrive: run });
}
