/** A phone shows no scroll bar, so an arrow says that a box goes on below. */

/** Pixels of padding, which are not worth scrolling for. */
const SLACK = 8;

/** @param {Element} box It scrolls. If a button sticks to its foot, the arrow goes on that. */
export function hintAtMore(box) {
  function look() {
    const below = box.scrollHeight - box.clientHeight - box.scrollTop;
    (box.querySelector(".go") ?? box).toggleAttribute("data-more", below > SLACK);
  }
  for (const sign of ["scroll", "animationend"]) box.addEventListener(sign, look);
  const sizes = new ResizeObserver(look);
  for (const part of [box, ...box.children]) sizes.observe(part);
}
