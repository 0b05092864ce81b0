/** A TV's remote has four arrows and OK. The arrows move the focus to the nearest control that way. */

/** @type {Record<string, [number, number]>} */
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CONTROLS = "a[href], button, summary, input, select";
const TICKS = "[type=checkbox], [type=radio]";

/** @param {KeyboardEvent} event */
export function followRemote(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const from = document.activeElement;
  if (event.key === "Enter" && from instanceof HTMLInputElement && from.matches(TICKS)) {
    event.preventDefault();
    from.click();
  }
  const way = WAYS[event.key];
  if (!way || usesArrow(from, way)) return;
  const next = nearest(from, way);
  // Left to itself, an arrow would pick each choice that it passes.
  if (next || from?.matches("select, [type=radio]")) event.preventDefault();
  next?.focus();
}

/**
 * @param {Element | null} element
 * @param {[number, number]} way
 */
function usesArrow(element, [across]) {
  if (!(element instanceof HTMLInputElement)) return element?.getAttribute("tabindex") === "0"; // it scrolls
  if (!across || element.matches(TICKS) || element.readOnly) return false;
  return element.selectionStart !== (across < 0 ? 0 : element.value.length);
}

/**
 * @param {Element | null} from
 * @param {[number, number]} way
 */
function nearest(from, [across, down]) {
  const place = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const all = /** @type {HTMLElement[]} */ ([...place.querySelectorAll(CONTROLS)]).filter(isUsable);
  if (!from?.matches(CONTROLS)) return all[0];
  const start = boxOf(from);
  /** @param {HTMLElement} control */
  const distance = (control) => {
    const box = boxOf(control);
    const gapX = Math.max(box.left - start.right, start.left - box.right);
    const gapY = Math.max(box.top - start.bottom, start.top - box.bottom);
    const dx = box.left + box.right - start.left - start.right;
    const dy = box.top + box.bottom - start.top - start.bottom;
    const [ahead, aside] = across ? [gapX, gapY] : [gapY, gapX];
    if (dx * across + dy * down <= 0 || ahead < -4) return Number.POSITIVE_INFINITY;
    return ahead + 3 * Math.max(0, aside) + Math.abs(across ? dy : dx) / 50;
  };
  return all.filter((each) => Number.isFinite(distance(each))).sort((a, b) => distance(a) - distance(b))[0];
}

/** @param {HTMLElement} control */
function isUsable(control) {
  const isFolded = control.closest("details:not([open])") && !control.matches("summary");
  const isShown = control.getClientRects().length > 0 && getComputedStyle(control).visibility === "visible";
  return isShown && !isFolded && !control.matches(":disabled");
}

/** @param {Element} control */
function boxOf(control) {
  // The button that sticks to the foot of a form comes after all of it.
  const sticky = control.closest(".go");
  const box = (control.closest(".choice, .switch") ?? control).getBoundingClientRect();
  const below = sticky?.previousElementSibling?.getBoundingClientRect().bottom;
  return below === undefined ? box : new DOMRect(box.x, below, box.width, box.height);
}
