/**
 * The second half of a double tap must not press what the first half brought up: the next decision, a sheet's
 * button, or what a closed sheet was covering. A finger stays where it was, and a key goes with the focus.
 */

/** @typedef {{meaning: string, box: DOMRect}} Look */

const DOUBLE_TAP = 600;
/** How far a finger may stray between two taps, in pixels. */
const STRAY = 48;
const PRESSABLE = "a, button:not([data-group=stop]), [type=checkbox], [type=radio]";

/** The tap on set-up's Start is as old as this page. */
let tappedAt = document.referrer.endsWith("/new") ? 0 : -DOUBLE_TAP;
/** @type {{x: number, y: number} | null} None for a key. */
let place = null;
/** @type {Map<Element, Look>} What could be pressed at that tap. */
let seen = new Map();
/** @type {Map<Element, number>} When each new control is ready. */
const readyAt = new Map();

/** @param {MouseEvent} click One that counts, before it has changed anything. */
export function noteTap({ detail, clientX: x, clientY: y }) {
  tappedAt = performance.now();
  place = detail ? { x, y } : null;
  seen = looks();
}

/** @param {boolean} isItsResult Whether the server has only now answered the tap, however long that took. */
export function holdWhatIsNew(isItsResult = false) {
  if (isItsResult) tappedAt = performance.now();
  if (performance.now() >= tappedAt + DOUBLE_TAP) return;
  for (const [control, { meaning, box }] of looks()) {
    const was = seen.get(control);
    const isNew = was?.meaning !== meaning || !isStillAt(box, was.box);
    if (isNew && isUnderTheTap(box)) readyAt.set(control, tappedAt + DOUBLE_TAP);
  }
}

/** Whoever has moved the focus, or typed, is not pressing twice. */
export function releaseAll() {
  readyAt.clear();
  seen = looks();
}

/** @param {number} time The controls that were too new then. */
export function heldAt(time) {
  for (const control of readyAt.keys()) if (!control.isConnected) readyAt.delete(control);
  return [...readyAt].flatMap(([control, ready]) => (time < ready ? [control] : []));
}

/** @type {(click: MouseEvent, downAt: number) => boolean} */
export function isSecondHalf({ target, clientX, clientY }, downAt) {
  if (!(target instanceof Element)) return false;
  // A tap beside a sheet closes it.
  if (target.matches("dialog"))
    return downAt < tappedAt + DOUBLE_TAP && isUnderTheTap(new DOMRect(clientX, clientY));
  const control = target.closest("label")?.control ?? target.closest(PRESSABLE);
  return heldAt(downAt).some((held) => held === control);
}

/** @type {(box: DOMRect, was: DOMRect | undefined) => boolean} */
export function isStillAt({ x, y, width, height }, was) {
  const [across, down] = [x + width / 2, y + height / 2];
  return Boolean(was && was.left <= across && across <= was.right && was.top <= down && down <= was.bottom);
}

/** @param {DOMRect} box */
function isUnderTheTap({ left, right, top, bottom }) {
  return !place || Math.max(left - place.x, place.x - right, top - place.y, place.y - bottom) <= STRAY;
}

/** @returns {Map<Element, Look>} */
function looks() {
  const front = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const all = [...front.querySelectorAll(PRESSABLE)].map((control) => {
    const face = control.closest("label") ?? control;
    const look = { meaning: face.textContent ?? "", box: face.getBoundingClientRect() };
    return /** @type {const} */ ([control, look]);
  });
  return new Map(all.filter(([, { box }]) => box.width));
}
