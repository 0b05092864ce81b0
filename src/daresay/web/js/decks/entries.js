/** The importer's list of what becomes of every row, where a row can be mended, left out or put back. */

import { carry } from "../lib/carry-over.js";
import { byId, h, patch, smallButton } from "../lib/dom.js";
import { say } from "../lib/sentences.js";
import { isCovered } from "./adults.js";
import { cardFields, cardWords, fieldsOf, focusField } from "./card.js";
import { drawPager, PAGE } from "./pager.js";

/** @import { Entry, Fields } from "./upload.js" */
/** @typedef {(key: string, mend: Fields | null) => void} OnMend */

const search = /** @type {HTMLInputElement} */ (byId("search"));

/** @type {Entry[]} */
let entries = [];
/** @type {OnMend} */
let onMend = () => {};
let filter = "";
let first = 0;
/** @type {Map<string, Fields>} What has been changed in each row that is open for mending. */
const mends = carry("mends", () => mends) ?? new Map();

/**
 * @param {Entry[]} all
 * @param {OnMend} mend
 */
export function showEntries(all, mend) {
  [entries, onMend] = [all, mend];
  if (!entries.some((entry) => entry.state === filter)) filter = "";
  search.hidden = entries.length <= PAGE;
  if (search.hidden) search.value = "";
  draw();
}

export function forgetEntries() {
  mends.clear();
  showEntries([], onMend);
}

/** Whether a row is open for mending, so that the list does not show what would be saved. */
export const isMending = () => Boolean(byId("entries").querySelector("form"));

/**
 * Text without what people do not trouble to type: capitals, accents and curly quotes.
 * @param {string} text
 */
function folded(text) {
  const straight = text.replace(/[‘’ʼ´]/g, "'").replace(/[“”„«»]/g, '"');
  return straight
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{Mn}/gu, "");
}

function draw() {
  const wanted = folded(search.value.trim());
  /** @param {Entry} entry */
  const matches = (entry) =>
    !isCovered(entry) && folded(`${entry.fields.text} ${entry.fields.answer ?? ""}`).includes(wanted);
  const shown = entries.filter((entry) => (!filter || entry.state === filter) && (!wanted || matches(entry)));
  if (first >= shown.length) first = 0;
  patch(byId("filters"), filters());
  patch(byId("entries"), shown.slice(first, first + PAGE).map(row));
  drawPager(byId("entry-pages"), first, shown.length, (start) => {
    first = start;
    draw();
    byId("entries").focus({ preventScroll: true });
    byId("filters").scrollIntoView();
  });
}

function filters() {
  /** @param {string} state */
  const count = (state) => entries.filter((entry) => !state || entry.state === state).length;
  const labels = {
    "": say("All rows ({number})", { number: count("") }),
    card: say("Cards ({number})", { number: count("card") }),
    problem: say("To mend ({number})", { number: count("problem") }),
    left_out: say("Left out ({number})", { number: count("left_out") }),
  };
  return Object.entries(labels)
    .filter(([state]) => count(state))
    .map(([state, label]) => {
      const onclick = () => {
        [filter, first] = [state, 0];
        draw();
      };
      return smallButton(label, onclick, { id: `filter-${state}`, "aria-pressed": String(state === filter) });
    });
}

/** @param {Entry} entry */
function row(entry) {
  const { key, state, sheet } = entry;
  const isUnrated = state === "card" && !entry.fields.level;
  const { why, field } = isUnrated ? { why: say("Choose its level."), field: "level" } : entry;
  const place = sheet
    ? say("{sheet}, row {row}", { sheet, row: entry.row })
    : say("Row {row}", { row: entry.row });
  const label = { card: say("Change"), problem: say("Mend"), left_out: say("Include") }[state];
  const onclick = () => {
    // Only what is changed is sent, so that the rest of a card still follows the answers above.
    mends.set(key, state === "card" ? {} : { text: fieldsOf(entry.fields).text ?? "" });
    draw();
    focusField(byId(`entry-${key}`), field);
  };
  const button = smallButton(label, onclick, { id: `row-${key}`, "aria-describedby": `place-${key}` });
  const mend = mends.get(key);
  const open = mend ? form(entry, mend) : [cardWords(fieldsOf(entry.fields)), button];
  return h(
    "li",
    { key, id: `entry-${key}`, "data-state": state },
    h("small", { id: `place-${key}`, class: "place wide" }, place, why && h("span", { class: "why" }, why)),
    isCovered(entry) && !mend ? h("p", { class: "quiet" }, say("A card for adults.")) : open,
  );
}

/** @type {(entry: Entry, mend: Fields) => HTMLElement} */
function form({ key, fields }, mend) {
  /** @param {Fields | null} [result] */
  const close = (result) => {
    mends.delete(key);
    draw();
    byId(`row-${key}`)?.focus();
    if (result !== undefined) onMend(key, result);
  };
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    close(mend);
  };
  const buttons = [
    h("button", { class: "button small main" }, say("Done")),
    smallButton(say("Leave it out"), () => close(null)),
    smallButton(say("Never mind"), () => close()),
  ];
  const inputs = cardFields("any-card", { ...fieldsOf(fields), ...mend }, mend);
  return h(
    "form",
    { class: "stack wide", autocomplete: "off", onsubmit },
    inputs,
    h("div", { class: "buttons" }, buttons),
  );
}

search.addEventListener("input", () => {
  first = 0;
  draw();
});
