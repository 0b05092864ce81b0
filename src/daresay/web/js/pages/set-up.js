/** A game's set-up form. Fields marked `data-option` are the game's options, by name. */

import { carry, refill } from "../lib/carry-over.js";
import { byId, h, inputs as inputsOf } from "../lib/dom.js";
import { ask, onSubmit, Refused, root } from "../lib/requests.js";
import { language, say, sayCount } from "../lib/sentences.js";
import { recall, remember } from "../lib/storage.js";
import { followRemote } from "../lib/tv-remote.js";
import { tickNewDecks } from "../lobby/deck-choices.js";
import { showEstimate } from "../lobby/estimate.js";
import { chosenOptions, optionsAreValid, watchOptions } from "../lobby/option-fields.js";
import { passOn } from "../room/token.js";

const DECKS = "#deck-choices";
const LONGEST_LOAD = 15_000;
const form = /** @type {HTMLFormElement} */ (byId("set-up"));
const { game = "", remembers, marks } = form.dataset;
const [fewest, most] = [Number(form.dataset.fewest), Number(form.dataset.most)];
const names = byId("names");
/** Adult decks are not named until then. */
let isOfAge = false;

/** @param {string} selector */
const inputs = (selector) => inputsOf(form, selector);
const decks = () => new FormData(form).getAll("deck");
const screens = () => String(new FormData(form).get("screens") ?? "one");
const onPhones = () => screens() !== "one";
/** @param {string} name */
const typed = (name) => inputs(`[name=${name}]`).flatMap(({ value }) => (value.trim() ? [value] : []));

function addName(value = "") {
  const number = names.children.length + 1;
  const label = say("Player {number}", { number });
  const input = h("input", {
    name: "player",
    value,
    "aria-label": label,
    placeholder: label,
    autocapitalize: "words",
  });
  /** @type {(name: string, words: string) => HTMLElement} */
  const mark = (name, words) =>
    h("label", { class: "switch" }, h("input", { type: "checkbox", name, value: number }), words);
  const switches = marks !== undefined && [
    mark("child", say("Child")),
    mark("non_reader", say("Doesn’t read")),
  ];
  names.append(h("div", { class: "player" }, input, switches));
  byId("add-name").hidden = names.children.length >= most;
  return input;
}

/** @param {string} mark The names of the players who have this switch on. */
function marked(mark) {
  const rows = onPhones() ? [] : [...names.children];
  const ticked = rows.filter((row) => row.querySelector(`[name=${mark}]:checked`));
  return ticked.map((row) => row.querySelector("input")?.value ?? "").filter((name) => name.trim());
}

function refresh() {
  if (remembers !== undefined)
    remember(`set-up:${form.dataset.choice}`, [...new FormData(form), ["spoken", language]]);
  form.dataset.screens = screens();
  const players = onPhones() ? Math.min(4, most) : Math.max(fewest, typed("player").length);
  // What is typed, such as a penalty, changes no estimate and stays here until the game is made.
  const numbers = Object.entries(chosenOptions(form)).filter(
    ([name]) => inputs(`[name=${name}]`)[0].type !== "text",
  );
  if (optionsAreValid(form))
    showEstimate(byId("estimate"), { game, players, options: Object.fromEntries(numbers), decks: decks() });
}

/** @param {[string, string][]} last */
function restore(last) {
  for (const [name, value] of last) if (name === "player") addName(value);
  for (const input of inputs("input:not([name=player])")) {
    const values = last.filter(([name]) => name === input.name).map(([, value]) => value);
    if (input.type === "radio" && !values.length) continue;
    if (input.type === "radio" || input.type === "checkbox") input.checked = values.includes(input.value);
    else input.value = values[0] ?? input.value;
  }
  // The cards' language follows a change in the host's own.
  const said = Object.fromEntries(last);
  if (said.spoken === language && form.querySelector(`option[value="${CSS.escape(said.language)}"]`))
    inputs("[name=language]")[0].value = said.language;
  if (!inputs("[name=deck]:checked").length) inputs("[name=deck]")[0].checked = true;
}

/** Shows the decks that have been made in another tab, and keeps what is ticked. */
async function reloadDecks() {
  const html = await fetch(isOfAge ? "?adult=yes" : location.pathname)
    .then((response) => response.text())
    .catch(() => "");
  const fresh = new DOMParser().parseFromString(html, "text/html").querySelector(DECKS);
  const shown = form.querySelector(DECKS);
  if (!fresh || !shown || fresh.textContent === shown.textContent) return;
  const ticked = decks();
  shown.replaceWith(fresh);
  for (const deck of inputs("[name=deck]")) deck.checked = ticked.includes(deck.value);
  refill();
  tickNewDecks(form);
  form.dispatchEvent(new Event("input"));
}

/** A private game's set-up is stored nowhere, so it stays open while its other pages are read. */
function keepPrivate() {
  for (const link of document.querySelectorAll("nav a:not([href$='/new']), form a")) {
    link.setAttribute("target", "_blank");
  }
  // The back button must not bring its names to the screen.
  const unnamed = form.querySelector(DECKS)?.cloneNode(true);
  addEventListener("pagehide", () => {
    isOfAge = false;
    if (unnamed) form.querySelector(DECKS)?.replaceWith(unnamed.cloneNode(true));
    form.reset();
    form.dataset.screens = "one";
  });
}

onSubmit(form, async () => {
  const players = screens() === "tv" ? [] : typed(onPhones() ? "host" : "player");
  if (screens() === "phones" && !players.length) throw new Refused("blank", say("Type your name."));
  if (!onPhones() && players.length < fewest)
    throw new Refused(
      "seats",
      sayCount("Type at least {count} name.", "Type at least {count} names.", fewest),
    );
  const pin = new FormData(form).get("pin");
  const room = await ask("rooms", {
    game,
    players,
    options: chosenOptions(form),
    decks: decks(),
    start: !onPhones(),
    pin,
    children: marked("child"),
    non_readers: marked("non_reader"),
  });
  // A token that unlocks a room stays out of the address, which the browser's history would keep.
  if (pin) passOn(room.code, room.token, "any");
  const fragment = pin ? "" : `#token=${room.token}`;
  location.assign(`${root}/r/${room.code}${fragment}`);
  // Start stays busy until the room's page has come, or a second tap would make a second room.
  await new Promise((gone) => {
    addEventListener("pagehide", gone, { once: true });
    setTimeout(gone, LONGEST_LOAD);
  });
});

// Enter goes on to the next name, so that a whole table can be typed without a tap.
names.addEventListener("keydown", (event) => {
  const boxes = inputs("[name=player]");
  const at = boxes.indexOf(/** @type {HTMLInputElement} */ (event.target));
  if (event.key !== "Enter" || at < 0 || !boxes[at].value.trim() || at + 1 === most) return;
  event.preventDefault();
  (boxes[at + 1] ?? addName()).focus();
});
byId("add-name").addEventListener("click", () => addName().focus());

form.addEventListener("click", async ({ target }) => {
  if (!(target instanceof Element && target.id === "of-age")) return;
  isOfAge = true;
  await reloadDecks();
  inputs("[name=deck]")[0].focus();
});
addEventListener("focus", reloadDecks);
document.addEventListener("visibilitychange", () => document.hidden || reloadDecks());

if (remembers === undefined) keepPrivate();
else addEventListener("keydown", followRemote);
const last = remembers === undefined ? null : recall(`set-up:${form.dataset.choice}`);
if (last) restore(last);
const before = carry("set-up", () => ({ rows: names.children.length, isOfAge }));
while (names.children.length < (before?.rows ?? fewest)) addName();
refill();
watchOptions(form, refresh);
isOfAge = Boolean(before?.isOfAge);
if (isOfAge) reloadDecks();
