/** A long list is drawn a page at a time, so that 50,000 cards are as quick as five. */

import { h, patch, smallButton } from "../lib/dom.js";
import { say } from "../lib/sentences.js";

export const PAGE = 25;

/**
 * @param {HTMLElement} region
 * @param {number} first The place in the list at which the page starts.
 * @param {number} total
 * @param {(first: number) => void} show
 */
export function drawPager(region, first, total, show) {
  const [page, pages] = [first / PAGE + 1, Math.ceil(total / PAGE)];
  /** @param {number} wanted */
  const go = (wanted) => show((Math.min(Math.max(Math.round(wanted) || 1, 1), pages) - 1) * PAGE);
  /** @type {(label: string, to: number) => HTMLElement} */
  const button = (label, to) => smallButton(label, () => go(to), { disabled: to < 1 || to > pages });
  const number = h("input", {
    inputmode: "numeric",
    key: page,
    value: page,
    onchange: ({ target }) => {
      const wanted = Number(target.value);
      target.value = page; // in case that is where it leads
      go(wanted);
    },
    onkeydown: (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault(); // or it would send the form that the list is in
      event.target.blur();
    },
  });
  const range = h("span", { class: "quiet" }, say("Page (1 to {pages})", { pages }));
  const label = h("label", { class: "row" }, range, number);
  region.hidden = pages < 2;
  patch(region, button(say("Earlier"), page - 1), label, button(say("Later"), page + 1));
}
