/** One card: as something to read, and as fields to fill in. */

import { byId, h, inputs } from "../lib/dom.js";
import { say, sayCount } from "../lib/sentences.js";

/** @import { Fields } from "./upload.js" */

/** @param {string} template */
function copyOf(template) {
  const { content } = /** @type {HTMLTemplateElement} */ (byId(template));
  return /** @type {HTMLElement} */ (document.importNode(content.children[0], true));
}

/** @param {string} template Of a `select`. */
export function optionsOf(template) {
  return [...copyOf(template).children];
}

/** @type {(template: string) => [string, string][]} */
const titlesIn = (template) =>
  [...copyOf(template).querySelectorAll("option")].map(({ value, text }) => [value, text]);
const TITLES = new Map([...titlesIn("kinds"), ...titlesIn("ratings")]);
const TAGS = new Map(titlesIn("tags"));

/**
 * A card from the server as text, without its blank columns.
 * @param {Record<string, any>} card
 * @returns {Fields}
 */
export function fieldsOf(card) {
  const filled = Object.entries(card).map(([name, value]) => [name, [value || ""].flat().join(" ")]);
  return Object.fromEntries(filled.filter(([name, text]) => text && !(name === "for" && text === "anyone")));
}

/** @param {Fields} fields */
export function cardWords({ kind, level, text, answer, tags, seconds, difficulty, secret, picture }) {
  const rung = difficulty && say("Difficulty {number}", { number: difficulty });
  const timer = Number(seconds) > 0 && sayCount("{count} second", "{count} seconds", Number(seconds));
  const topics = (tags ?? "").split(" ").map((tag) => TAGS.get(tag) ?? tag);
  return h(
    "div",
    { class: "card-words" },
    h("p", { dir: "auto" }, picture && `${picture} `, text),
    answer && h("p", { class: "answer", dir: "auto" }, answer),
    secret && h("p", { class: "quiet", dir: "auto" }, say("Secret: {secret}", { secret })),
    h(
      "p",
      { class: "chips" },
      [TITLES.get(kind), TITLES.get(level)].map((title) => title && h("b", {}, title)),
      [rung, timer, ...topics].map((note) => note && h("span", {}, note)),
    ),
  );
}

/**
 * @param {"own-card" | "any-card"} template For this game's kinds and levels, or for every game's.
 * @param {Fields} fields
 * @param {Fields} changes Is given whatever is typed or chosen.
 */
export function cardFields(template, fields, changes, title = "") {
  /** @param {HTMLElement} part */
  const onarrive = (part) => {
    part.append(copyOf(template));
    if (title) part.querySelector(".card-title")?.replaceChildren(title);
    fill(part, fields, changes);
  };
  return h("div", { key: title, onarrive });
}

/**
 * Goes to one of a card's fields, though it be folded away. The text stands in for one that the page lacks.
 * @type {(card: Element, name?: string) => void}
 */
export function focusField(card, name) {
  const fields = inputs(card, "[name]").filter((each) => !each.closest("[hidden]"));
  const field = fields.find((each) => each.name === name) ?? fields[0];
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
  // The browser would leave it under the buttons that float at the foot.
  if (name) field?.scrollIntoView({ block: "center" });
}

/** @type {(part: HTMLElement, fields: Fields, changes: Fields) => void} */
function fill(part, fields, changes) {
  const all = (/** @type {string} */ selector) => inputs(part, selector);
  const [kind] = all("[name=kind]");
  const [otherTags] = all("[name=tags]");
  const topics = all("[type=checkbox]");
  const fitToKind = () => {
    // Until its kind is chosen, a card may be a question.
    const chosen = kind.value || "question";
    for (const each of all("[data-kinds]")) each.hidden = !each.dataset.kinds?.split(" ").includes(chosen);
  };

  const tags = new Set((fields.tags ?? "").split(/[\s,;|]+/));
  for (const field of all("[name]")) field.value = fields[field.name] ?? "";
  for (const topic of topics) topic.checked = tags.delete(topic.value);
  otherTags.value = [...tags].join(" ");
  fitToKind();

  part.addEventListener("input", ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    const ticked = topics.filter((topic) => topic.checked).map((topic) => topic.value);
    if (field === otherTags || topics.includes(field)) changes.tags = [...ticked, otherTags.value].join(" ");
    else changes[field.name] = field.value;
    fitToKind();
  });
}
