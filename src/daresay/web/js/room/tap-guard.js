/**
 * A tap means what the player saw. A control that has just appeared, moved or changed its meaning takes no
 * tap until a person could have read it, and says so with `aria-disabled`.
 */

import { heldAt, holdWhatIsNew, isSecondHalf, isStillAt, noteTap, releaseAll } from "./double-tap.js";

/** @import { State } from "./types.js" */
/** @typedef {{downAt: number, isFinger: boolean}} Press */

const READING = 800;
/** "Play again" wipes the winner's screen, which the stage takes a moment to get to. */
const ADMIRING = 3000;
const SETTLING = 350;
const RECHECK = 40;

/** Stop must always work, and a name that someone is typing means the same whatever the game does. */
const GUARDED = "[data-action], [data-confirm], [data-tool]:not([data-group=stop]):not([data-group=add])";

/** When each offer is ready, by its id. The dock and a sheet may each have a control for it. */
const readyAt = /** @type {Map<string, number>} */ (new Map());
/** When a finger has stopped bouncing. Until then it may land on any control, new or not. */
let settledAt = 0;

/** @type {Press | null} */
let pointer = null;
/** @type {Press | null} */
let key = null;
let click = { downAt: 0, isFinger: false, isSecond: false };

/** @type {State | null} */
let shown = null;
/** @type {string | null} The offer that this page has sent, and has not yet seen the result of. */
let sent = null;
let recheck = 0;

/**
 * Draws a state, and holds back each control that it changed.
 * @param {State} state
 * @param {() => void} draw
 */
export function drawGuarded(state, draw) {
  const before = shown;
  const places = new Map(controls().map((control) => [identity(control), control.getBoundingClientRect()]));
  const sheets = document.querySelectorAll("dialog").length;
  draw();
  shown = state;
  holdWhatIsNew(state.own && state.rev !== before?.rev && sent !== null);
  if (!before) return mark();
  const isNewDecision = state.since !== before.since;
  const closedOne = document.querySelectorAll("dialog").length < sheets;
  if (state.own && sent && state.rev === before.rev + 1) {
    hold(sent, READING);
    sent = null;
    // Answering one knock slides the next into its place.
    for (const control of controls()) {
      const was = places.get(identity(control));
      if (control.dataset.group === "ask" && was && !isStillAt(control.getBoundingClientRect(), was))
        hold(idOf(control), READING);
    }
  } else if (isNewDecision || closedOne) {
    holdAll();
  } else {
    for (const control of controls()) {
      // After any move, undo would take back a different one.
      const meansOther = control.dataset.group === "undo" && state.rev !== before.rev;
      const hasMoved = !isStillAt(control.getBoundingClientRect(), places.get(identity(control)));
      if (meansOther || hasMoved) hold(idOf(control), READING);
    }
  }
  if (state.over && !before.over) {
    for (const { id, group } of state.room.tools)
      if (group === "main" || group === "next") hold(id, ADMIRING);
  }
  mark();
}

/** After a tap has changed the page without the server, as by opening a sheet. */
export function guardWhatIsNew() {
  holdWhatIsNew();
  mark();
}

/** Holds back every control, because nobody has had time to read them. */
export function holdAll(duration = READING) {
  for (const control of controls()) hold(idOf(control), duration);
  mark();
}

/** @param {string} id The offer that this page has just sent. A second tap on it must not count again. */
export function noteSent(id) {
  sent = id;
  hold(id, READING);
  mark();
}

/** @param {string} id Whether the click that is being handled may play this offer. */
export function isReady(id) {
  return !click.isSecond && click.downAt >= Math.max(settledAt, readyAt.get(id) ?? 0);
}

function controls() {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(GUARDED)]);
}

/** @param {HTMLElement} control */
function idOf({ dataset }) {
  return dataset.action ?? dataset.tool ?? dataset.confirm ?? "";
}

/** @param {HTMLElement} control */
function identity(control) {
  return JSON.stringify([idOf(control), control.textContent, control.closest("dialog") !== null]);
}

/** @type {(id: string, duration: number) => void} */
export function hold(id, duration) {
  readyAt.set(id, Math.max(readyAt.get(id) ?? 0, performance.now() + duration));
  clearTimeout(recheck);
  recheck = setTimeout(mark);
}

function mark() {
  const now = performance.now();
  const held = heldAt(now);
  for (const control of controls()) {
    const unread = now < (readyAt.get(idOf(control)) ?? 0);
    control.toggleAttribute("data-unread", unread);
    if (unread || now < settledAt) held.push(control);
  }
  for (const control of document.querySelectorAll("[aria-disabled]"))
    if (!held.includes(control)) control.removeAttribute("aria-disabled");
  for (const control of held) control.setAttribute("aria-disabled", "true");
  clearTimeout(recheck);
  if (held.length || now < Math.max(settledAt, ...readyAt.values())) recheck = setTimeout(mark, RECHECK);
}

/** @param {MouseEvent} event */
function checkClick(event) {
  // A screen reader's click may have neither a pointer nor a key behind it.
  const press = (event.detail ? pointer : key) ?? { downAt: performance.now(), isFinger: false };
  click = { ...press, isSecond: event.detail > 1 && !press.isFinger };
  pointer = null;
  const control = event.target instanceof Element && event.target.closest(GUARDED);
  const isUnread =
    control instanceof HTMLElement && (!isReady(idOf(control)) || control.closest("[data-early]"));
  if (!isUnread && !isSecondHalf(event, press.downAt)) return noteTap(event);
  event.preventDefault();
  event.stopPropagation();
}

/** @param {MouseEvent} event */
function afterClick({ target }) {
  if (!(target instanceof Element)) return;
  // A tool hands the focus on to the next decision, where a second Enter would land.
  const isTool = target.closest("[data-tool]") && !document.querySelector("dialog[open]");
  const isFinger = click.isFinger && !target.closest("label, input");
  if (isTool || isFinger) settledAt = performance.now() + SETTLING;
  guardWhatIsNew();
}

function release() {
  releaseAll();
  mark();
}

addEventListener("click", checkClick, true);
addEventListener("click", afterClick);
addEventListener("pointerdown", (event) => {
  pointer = { downAt: performance.now(), isFinger: event.pointerType === "touch" };
});
addEventListener("input", release);
addEventListener("keydown", (event) => {
  if (/^(Tab|Arrow)/.test(event.key)) release();
  if (!event.repeat) key = { downAt: performance.now(), isFinger: false };
  // The focus moves to each next decision, so a held key would play the whole game.
  else if (event.key === "Enter") event.preventDefault();
});
addEventListener("keyup", () => {
  // Space clicks only after it has come up.
  const lifted = key;
  setTimeout(() => {
    if (key === lifted) key = null;
  });
});
