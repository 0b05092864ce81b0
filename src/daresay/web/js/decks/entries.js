/** The importer's list of what becomes of every row, where a row can be mended, left out or put back. */

import { byId, h } from "../dom.js";
import { say } from "../say.js";
import { isCovered } from "./adults.js";
import { cardFields, cardWords, fieldsOf } from "./card.js";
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
  byId("filters").replaceChildren(...filters());
  // A row that is being mended stays as it is when the answer to an earlier change arrives.
  const [open, focused] = [[...byId("entries").querySelectorAll("li:has(form)")], document.activeElement];
  /** @param {Entry} entry */
  const item = (entry) => open.find((each) => each.getAttribute("data-key") === entry.key) ?? row(entry);
  byId("entries").replaceChildren(...shown.slice(first, first + PAGE).map(item));
  if (focused instanceof HTMLElement && focused.isConnected) focused.focus({ preventScroll: true });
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
      const id = `filter-${state}`;
      const onclick = () => {
        [filter, first] = [state, 0];
        draw();
        byId(id).focus();
      };
      return h(
        "button",
        { id, class: "button small", "aria-pressed": String(state === filter), onclick },
        label,
      );
    });
}

/** @param {Entry} entry */
function row(entry) {
  const { key, state, why, sheet } = entry;
  const place = sheet
    ? say("{sheet}, row {row}", { sheet, row: entry.row })
    : say("Row {row}", { row: entry.row });
  const label = { card: say("Change"), problem: say("Mend"), left_out: say("Include") }[state];
  const item = h("li", { "data-state": state, "data-key": key });
  const attributes = { id: `row-${key}`, class: "button small", "aria-describedby": `place-${key}` };
  const covered = isCovered(entry);
  item.append(
    h("small", { id: `place-${key}`, class: "place" }, place, why && h("span", { class: "why" }, why)),
    covered ? h("p", { class: "quiet" }, say("A card for adults.")) : cardWords(fieldsOf(entry.fields)),
  );
  if (!covered) item.append(h("button", { ...attributes, onclick: () => openForm(entry, item) }, label));
  return item;
}

/**
 * @param {Entry} entry
 * @param {HTMLElement} item
 */
function openForm(entry, item) {
  const fields = fieldsOf(entry.fields);
  // Only what is changed is sent, so that the rest of a card still follows the answers above.
  /** @type {Fields} */
  const mend = entry.state === "card" ? {} : { text: fields.text ?? "" };
  /** @param {Fields | null} [result] */
  const close = (result) => {
    item.replaceWith(row(entry));
    byId(`row-${entry.key}`).focus();
    if (result !== undefined) onMend(entry.key, result);
  };
  /** @type {(label: string, onclick: () => void) => HTMLElement} */
  const button = (label, onclick) => h("button", { type: "button", class: "button small", onclick }, label);
  const form = h(
    "form",
    { class: "stack", autocomplete: "off" },
    cardFields("any-card", fields, (name, value) => {
      mend[name] = value;
    }),
    h(
      "div",
      { class: "buttons" },
      h("button", { class: "button small main" }, say("Done")),
      button(say("Leave it out"), () => close(null)),
      button(say("Never mind"), () => close()),
    ),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    close(mend);
  });
  item.replaceChildren(item.children[0], form);
  form.querySelector("textarea")?.focus();
}

search.addEventListener("input", () => {
  first = 0;
  draw();
});
