/** Writing cards one by one. A long deck is shown a page at a time. */

import { onSubmit, Refused } from "../api.js";
import { byId } from "../dom.js";
import { upload } from "./upload.js";

/** @typedef {Record<string, any>} Card */

const PAGE = 25;
const form = /** @type {HTMLFormElement} */ (byId("editor"));
const title = /** @type {HTMLInputElement} */ (form.elements.namedItem("title"));
const template = /** @type {HTMLTemplateElement} */ (byId("row"));

/** @type {Card[]} */
let cards = [];
let first = 0;
let unsaved = false;

/** @param {Card} card */
function row(card) {
  const item = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  /** @type {(selector: string) => HTMLElement} */
  const part = (selector) => /** @type {HTMLElement} */ (item.querySelector(selector));
  const showAnswer = () => {
    part("label:has([name=answer])").hidden = !card.kind.endsWith("question");
  };
  for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (item.querySelectorAll("[name]"))) {
    if (card[field.name]) field.value = [card[field.name]].flat().join(" ");
    else if (field.name === "kind") card.kind = field.value;
    field.addEventListener("input", () => {
      card[field.name] = field.value;
      showAnswer();
    });
  }
  showAnswer();
  part(".row-number").textContent = String(cards.indexOf(card) + 1);
  part("button").addEventListener("click", () => {
    cards.splice(cards.indexOf(card), 1);
    unsaved = true;
    showCard(Math.min(first, cards.length - 1));
  });
  return item;
}

/** @param {number} index */
function showCard(index) {
  first = Math.max(0, index - (index % PAGE));
  byId("rows").replaceChildren(...cards.slice(first, first + PAGE).map(row));
  byId("earlier").hidden = first === 0;
  byId("later").hidden = first + PAGE >= cards.length;
  byId("rows").children[index - first]?.querySelector("textarea")?.focus();
}

function addCard() {
  const { kind, level } = cards[cards.length - 1] ?? {};
  showCard(cards.push({ kind, level }) - 1);
}

/**
 * @param {{id: string, name: string, cards: Card[]}} deck One with no id is new.
 * @param {() => void} done
 */
export function openEditor(deck, done) {
  cards = deck.cards;
  title.value = deck.name;
  if (cards.length) showCard(0);
  else addCard();
  if (!deck.name) title.focus();
  byId("add-card").addEventListener("click", addCard);
  byId("earlier").addEventListener("click", () => showCard(first - PAGE));
  byId("later").addEventListener("click", () => showCard(first + PAGE));
  form.addEventListener("input", () => {
    unsaved = true;
  });
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

  onSubmit(form, async () => {
    const written = cards.filter((card) => card.text?.trim() || card.answer?.trim());
    if (!written.length) throw new Refused("empty", "Write at least one card.");
    const file = new File([JSON.stringify(written)], "editor.json");
    /** @type {import("./upload.js").Preview} */
    const { problems } = await upload("/preview", file);
    const unrated = written.findIndex((card) => !card.level) + 1;
    const problem = problems[0] ?? (unrated && { row: unrated, message: "Choose its level." });
    if (problem) {
      const index = cards.indexOf(written[(problem.row ?? 1) - 1]);
      showCard(index);
      throw new Refused("bad_deck", `Card ${index + 1}: ${problem.message}`);
    }
    await upload("", file, { name: title.value, replacing: deck.id });
    unsaved = false;
    done();
  });
}
