/** The importer's questions: what each column is, and which of ours each of the file's own words is. */

import { h } from "../lib/dom.js";
import { say, sayCount } from "../lib/sentences.js";
import { isCovered } from "./adults.js";
import { optionsOf } from "./card.js";

/** @import { Ask, ImportOptions, Preview } from "./upload.js" */
/** @typedef {(ask: Ask, value: string | undefined) => void} OnAnswer */

const MOST_COLUMNS = 40;
const MOST_ASKS = 30;
/** What the server calls the parts of a list's lines. */
const LIST_COLUMNS = ["text", "kind", "answer", "note"];

/**
 * @param {Preview} preview
 * @param {(change: ImportOptions) => void} onChange
 */
export function columnTable({ columns, sample, entries, is_list: isList }, onChange) {
  const roles = columns.map(([, role]) => role);
  if (roles.length < 2 && !roles.includes("-")) return false;
  const rows = sample.map(([key, cells]) => ({
    cells: new Map(Object.entries(cells)),
    covered: entries.some((entry) => entry.key === key && isCovered(entry)),
  }));
  const shown = columns
    .map(([name, role], place) => ({ name, role, place }))
    .filter(({ name }) => rows.some(({ cells }) => cells.get(name)))
    .slice(0, MOST_COLUMNS);

  const heads = shown.map(({ name, role, place }) => {
    const isUnnamed = /^#\d+$/.test(name) || (isList && LIST_COLUMNS.includes(name));
    const title = isUnnamed ? say("Column {number}", { number: place + 1 }) : name;
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => {
      roles[place] = target.value;
      onChange({ columns: roles });
    };
    const select = h("select", { id: `column-${place}`, ".value": role, onchange }, optionsOf("roles"));
    const label = h("label", { class: "field" }, h("span", { class: "cut", dir: "auto" }, title), select);
    return h("th", { key: place, scope: "col", class: role === "-" && "unused" }, label);
  });
  const body = rows.map(({ cells, covered }) => {
    const row = shown.map(({ name, role }) =>
      h("td", { dir: "auto", class: role === "-" && "unused" }, covered ? "…" : cells.get(name)),
    );
    return h("tr", {}, row);
  });
  return shown.length > 0 && h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, body));
}

/**
 * @param {Ask[]} asks
 * @param {OnAnswer} onAnswer
 */
export function askFields(asks, onAnswer) {
  /** @param {Ask} ask */
  const field = (ask) => askField(ask, onAnswer);
  // A heading may be a rating or only a subject, so it is offered, and follows the unrated cards until then.
  const optional = asks.filter((ask) => !ask.needed && !ask.answer).slice(0, MOST_ASKS);
  const open = asks.filter((ask) => ask.needed).slice(0, MOST_ASKS);
  const answered = asks.filter((ask) => ask.answer).slice(0, 10 * MOST_ASKS);
  const main = asks.filter((ask) => open.includes(ask) || answered.includes(ask));
  const summary = h("summary", {}, say("Give each heading a level of its own"));
  return [
    main.map(field),
    optional.length > 0 &&
      h("details", { class: "wide" }, summary, h("div", { class: "asks tiled" }, optional.map(field))),
  ];
}

/**
 * @param {Ask} ask
 * @param {OnAnswer} onAnswer
 */
function askField(ask, onAnswer) {
  const { about, word, answer, needed, cards } = ask;
  const id = `${about}-${encodeURIComponent(word)}`;
  const skip = about === "placeholders" ? say("Keep it as written") : say("Leave these out");
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => onAnswer(ask, target.value || undefined);
  const options = [
    h("option", { value: "" }, say("Choose…")),
    optionsOf(about),
    word && h("option", { value: "-" }, skip),
  ];
  const count = h("small", { class: "quiet" }, sayCount("{count} card", "{count} cards", cards));
  return h(
    "label",
    { key: id, class: needed ? "field needed" : "field" },
    h("span", {}, question(about, word), " ", count),
    h("select", { id, ".value": answer, onchange }, options),
  );
}

/**
 * @param {Ask["about"]} about
 * @param {string} whole
 */
function question(about, whole) {
  const word = whole.slice(0, 60);
  if (about === "placeholders") return say("Whose name goes in place of {word}?", { word });
  if (about === "kinds" && word === "answered") return say("What kind are the cards that have an answer?");
  if (about === "kinds")
    return word
      ? say("What kind of card is “{word}”?", { word })
      : say("What kind are the cards that do not say?");
  return word ? say("What level is “{word}”?", { word }) : say("What level are the cards that have none?");
}
