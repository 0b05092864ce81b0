/** Writing cards one by one. */

import { carry } from "../lib/carry-over.js";
import { byId, h, patch } from "../lib/dom.js";
import { onSubmit, Refused } from "../lib/requests.js";
import { say } from "../lib/sentences.js";
import { cardFields, focusField } from "./card.js";
import { dropDraft, keepDraft } from "./drafts.js";
import { drawPager, PAGE } from "./pager.js";
import { upload } from "./upload.js";

/** @import { Draft } from "./drafts.js" */
/** @import { Fields, ImportOptions, Preview } from "./upload.js" */

const form = /** @type {HTMLFormElement} */ (byId("editor"));
const title = /** @type {HTMLInputElement} */ (byId("editor-name"));
const language = /** @type {HTMLSelectElement} */ (byId("editor-language"));

/** @type {Draft} */
let draft;
let unsaved = false;
let keeping = 0;
/** @type {{card: Fields, index: number}[]} */
const removed = [];
let onShow = 0;
const before = carry("editor", () => ({ draft, unsaved, removed, onShow }));

function changed() {
  unsaved = true;
  draft.name = title.value;
  draft.language = language.value;
  clearTimeout(keeping);
  keeping = setTimeout(() => unsaved && keepDraft(draft), 300);
}

/**
 * @param {Fields} card
 * @param {number} index
 */
function row(card, index) {
  const fields = cardFields("own-card", card, card, say("Card {number}", { number: index + 1 }));
  const remove = () => {
    draft.cards.splice(index, 1);
    removed.push({ card, index });
    showRemoved();
    changed();
    if (draft.cards.length) showCard(Math.min(index, draft.cards.length - 1));
    else addCard();
  };
  const button = h("button", { type: "button", class: "remove as-link", onclick: remove }, say("Remove"));
  return h("li", { key: card, class: "panel" }, fields, button);
}

function showRemoved() {
  const last = removed.at(-1);
  byId("removed").hidden = !last;
  byId("removed-words").textContent = last
    ? say("Card {number} was removed.", { number: last.index + 1 })
    : "";
}

function bringBack() {
  const last = removed.pop();
  if (!last) return;
  // It takes the place of the blank card that an empty deck is given.
  if (draft.cards.length === 1 && !isWritten(draft.cards[0])) draft.cards.pop();
  draft.cards.splice(last.index, 0, last.card);
  showRemoved();
  changed();
  showCard(draft.cards.indexOf(last.card));
}

/** @param {Fields} card */
function isWritten({ text, answer, secret, picture }) {
  return Boolean([text, answer, secret, picture].join("").trim());
}

/** @param {number} index */
function showCard(index, field = "") {
  onShow = index;
  const first = index - (index % PAGE);
  const rows = draft.cards.slice(first, first + PAGE).map((card, at) => row(card, first + at));
  patch(byId("rows"), rows);
  drawPager(byId("row-pages"), first, draft.cards.length, showCard);
  const item = byId("rows").children[index - first];
  focusField(item, field);
  return item;
}

function addCard() {
  const { kind = "", level = "" } = draft.cards.at(-1) ?? {};
  const item = showCard(draft.cards.push({ kind, level }) - 1);
  item.querySelector("details")?.setAttribute("open", "");
}

/**
 * The cards as a file, once the server has no fault to find with them.
 * @param {ImportOptions} options
 */
async function checked(options) {
  const written = draft.cards.filter(isWritten);
  if (!written.length) throw new Refused("empty", say("Write at least one card."));
  /** @type {(card: Fields, why: string, field: string) => Refused} */
  const fault = (card, why, field) => {
    const index = draft.cards.indexOf(card);
    showCard(index, field);
    return new Refused("bad_deck", say("Card {number}: {why}", { number: index + 1, why }));
  };
  const open = written.find((card) => !card.kind || !card.level);
  if (open?.kind) throw fault(open, say("Choose its level."), "level");
  if (open) throw fault(open, say("Choose its kind."), "kind");
  const file = new File([JSON.stringify(written)], "editor.json");
  /** @type {Preview} */
  const { entries, asks } = await upload("/preview", file, options);
  const bad = entries.find((entry) => entry.state !== "card");
  if (bad) {
    const twice = say("The deck already has this card. Change it or remove it.");
    throw fault(written[bad.row - 1], bad.state === "problem" ? bad.why : twice, bad.field || "text");
  }
  for (const { word } of asks.filter((ask) => ask.about === "placeholders" && ask.needed)) {
    const names = { word, ours: "{player}", theirs: "{other}" };
    const why = say("{word} will not become a name. Only {ours} and {theirs} do.", names);
    const card = written.find(({ text, secret }) => `${text} ${secret}`.includes(word));
    if (card && !confirm(`${why} ${say("Save it as it is written?")}`))
      throw fault(card, why, card.text.includes(word) ? "text" : "secret");
  }
  return file;
}

/** @param {boolean} asCopy */
async function save(asCopy) {
  const name = asCopy ? say("{deck} (copy)", { deck: title.value.slice(0, 45) }) : title.value;
  const options = { language: language.value, as_typed: true };
  const target = !asCopy && { replacing: draft.id, version: draft.version };
  try {
    await upload("", await checked(options), options, { name, ...target });
  } catch (error) {
    if (error instanceof Refused && ["changed", "no_deck"].includes(error.code))
      byId("save-copy").hidden = false;
    throw error;
  }
}

/**
 * @param {Draft} deck
 * @param {boolean} restored Whether it holds changes from an earlier visit.
 * @param {() => void} done
 */
export function openEditor(deck, restored, done) {
  [draft, unsaved] = [deck, restored];
  const leave = () => {
    if (unsaved) dropDraft(draft.key);
    unsaved = false;
    done();
  };
  byId("restored").hidden = !restored;
  title.value = draft.name;
  language.value = draft.language ?? draft.cards[0]?.language?.split("-")[0] ?? language.value;
  // Cards in the deck's language follow its box. Any in another keep their own.
  for (const card of draft.cards) if (card.language === language.value) card.language = "";
  if (draft.cards.length) showCard(0);
  else addCard();
  if (!draft.name) title.focus();

  form.addEventListener("input", (event) => event.composedPath().includes(byId("row-pages")) || changed());
  form.addEventListener("keydown", (event) => {
    // Enter would save the whole deck, and leave the page.
    const isInAField = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (event.key === "Enter" && isInAField && !event.isComposing) event.preventDefault();
  });
  byId("bring-back").addEventListener("click", bringBack);
  byId("add-card").addEventListener("click", addCard);
  byId("cancel").addEventListener("click", () => {
    if (!unsaved || confirm(say("Throw away the changes that you have not saved?"))) leave();
  });
  // Only a draft that the browser has no room for needs a warning.
  addEventListener("beforeunload", (event) => unsaved && !keepDraft(draft) && event.preventDefault());
  document.addEventListener("visibilitychange", () => unsaved && keepDraft(draft));
  onSubmit(form, async (button) => {
    await save(button?.value === "copy");
    leave();
  });
}

/** @param {() => void} done As it was before the language changed. */
export function resumeEditor(done) {
  if (!before) return;
  openEditor(before.draft, before.unsaved, done);
  byId("restored").hidden = true;
  removed.push(...before.removed);
  showRemoved();
  showCard(before.onShow);
}
