/** Animation. A move's events play one after another, and can be cut short at any moment. */

import { h } from "../lib/dom.js";
import { COLOURS } from "./pawns.js";
import { play } from "./sound.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * An animation that nothing waits for, unless the viewer has asked for stillness.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {number} duration
 * @param {KeyframeAnimationOptions} options
 */
export function flourish(element, frames, duration, options = {}) {
  return element.animate(frames, {
    easing: "ease-out",
    ...options,
    ...(stillness.matches ? { delay: 0 } : { duration }),
  });
}

/** @param {Element} card */
export function flip(card) {
  const turned = (/** @type {number} */ by) => `perspective(60rem) rotateY(${by}deg)`;
  flourish(card, { transform: [`${turned(-110)} scale(.6)`, `${turned(10)} scale(1.03)`, turned(0)] }, 450);
}

export class Show {
  tookTime = false;
  #cut = false;
  /** @type {Set<Animation>} */
  #running = new Set();

  /** Whether anything takes time. */
  get playing() {
    return !this.#cut && !stillness.matches && !document.hidden;
  }

  /** Jump to the end. */
  cut() {
    this.#cut = true;
    for (const animation of this.#running) animation.finish();
  }

  /** @type {(...how: Parameters<typeof flourish>) => Promise<void>} */
  async animate(element, frames, duration, options) {
    if (!this.playing) return;
    this.tookTime = true;
    const animation = flourish(element, frames, duration, options);
    this.#running.add(animation);
    await animation.finished;
    this.#running.delete(animation);
  }

  /** @param {number} duration */
  wait(duration) {
    return this.animate(document.body, [], duration);
  }

  /** @param {Parameters<typeof play>[0]} name */
  sound(name) {
    if (!this.#cut) play(name);
  }

  /**
   * Shows something over `place` for a moment.
   * @param {Element} place
   * @param {HTMLElement} banner
   * @param {number} duration
   */
  async flash(place, banner, duration) {
    place.append(banner);
    await this.animate(banner, { transform: ["scale(1.8)", "scale(.96)", "none"], opacity: [0, 1, 1] }, 240);
    await this.wait(duration);
    banner.remove();
  }

  /**
   * Sends a piece from the middle of one element to the middle of another.
   * @param {HTMLElement} piece
   * @param {Element} from
   * @param {Element} to
   */
  async fly(piece, from, to, delay = 0) {
    const [start, end] = [from, to].map((place) => {
      const box = place.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
    const arc = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - 30 };
    piece.classList.add("flying");
    document.body.append(piece);
    const transform = [start, arc, end].map(
      ({ x, y }, step) => `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${[1, 1.6, 0.8][step]})`,
    );
    const frames = { transform, opacity: [1, 1, 1] };
    await this.animate(piece, frames, 550, { delay, easing: "ease-in-out" });
    piece.remove();
  }
}

export function confetti() {
  const colours = Object.values(COLOURS);
  for (let piece = 0; piece < 70; piece++) {
    const colour = colours[piece % colours.length];
    const scrap = h("i", { class: "confetti", "--colour": colour, "--x": Math.random() });
    document.body.append(scrap);
    const [drift, turns] = [(Math.random() - 0.5) * 30, Math.random() * 6 - 3];
    const transform = ["translate(0, 0) rotate(0)", `translate(${drift}vw, 105vh) rotate(${turns}turn)`];
    const timing = { delay: piece * 20, easing: "ease-in" };
    flourish(scrap, { transform }, 2200 + Math.random() * 1800, timing).onfinish = () => scrap.remove();
  }
}
