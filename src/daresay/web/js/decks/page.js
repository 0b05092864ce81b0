/** The decks page: the list of decks, from which one of its other parts is opened. */

import { carry, refill } from "../lib/carry-over.js";
import { byId, h, patch, smallButton } from "../lib/dom.js";
import { ask, reasonOf } from "../lib/requests.js";
import { say, sayCount } from "../lib/sentences.js";
import { noteNewDeck } from "../lobby/deck-choices.js";
import { confirmAge, isConfirmed } from "./adults.js";
import { cardWords, fieldsOf } from "./card.js";
import { drafts, dropDraft } from "./drafts.js";
import { openEditor, resumeEditor } from "./editor.js";
import { aimAt, mountImporter, resumeImporter } from "./importer.js";
import { decks } from "./upload.js";

/** @import { Draft } from "./drafts.js" */

const OF_AGE = "?adult=yes";
const gate = document.getElementById("gate");
let isLeaving = false;
/** Which part is open, and the deck that the reader shows. */
const opened = { part: "", deck: "" };

function done() {
  isLeaving = true;
  location.reload();
}

/** @param {string} part */
function open(part) {
  opened.part = part;
  byId("library").hidden = true;
  byId(part).hidden = false;
  (byId(part).querySelector("textarea") ?? byId(part)).focus();
}

/** @type {(id: string) => Promise<Draft>} */
async function load(id) {
  const deck = await ask(`${decks}/${id}${gate ? OF_AGE : ""}`, undefined, "GET");
  return { ...deck, id, key: id, cards: deck.cards.map(fieldsOf) };
}

/** @type {Record<string, (id: string) => Promise<void>>} */
const ACTIONS = {
  async edit(key) {
    const draft = drafts().find((each) => each.key === key);
    const blank = { key: `new ${Math.random()}`, id: "", version: "", name: "", cards: [] };
    const deck = draft ?? (key ? await load(key) : blank);
    open("editor");
    openEditor(deck, Boolean(draft), done);
  },
  async read(id) {
    const { cards } = await load(id);
    const items = cards.map((card) => h("li", {}, cardWords(card)));
    byId("reader").append(
      h("a", { class: "button small", href: location.pathname }, say("Back")),
      document.querySelector(`[data-deck="${id}"] h2`)?.cloneNode(true) ?? "",
      h("ul", { class: "cards", "aria-label": say("Cards") }, items),
    );
    opened.deck = id;
    open("reader");
  },
  async replace(id) {
    aimAt(id);
    open("importer");
  },
  async copy(id) {
    noteNewDeck((await ask(`${decks}/${id}/copy${gate ? OF_AGE : ""}`, {})).id);
    done();
  },
  async share(id) {
    const question = say(
      "Let everyone on this server see this deck’s name, and play and copy its cards? Cards for adults are never shared.",
    );
    if (!confirm(question)) return;
    await ask(`${decks}/${id}/shared`, {});
    done();
  },
  async unshare(id) {
    await ask(`${decks}/${id}/shared`, undefined, "DELETE");
    done();
  },
  async remove(id) {
    const question = say(
      "Delete this whole deck, for every game that it has cards for? Games under way keep their cards.",
    );
    if (!confirm(question)) return;
    await ask(`${decks}/${id}`, undefined, "DELETE");
    dropDraft(id);
    done();
  },
};

/** @param {Draft} draft */
function draftNotice({ key, name, cards }) {
  const words = name
    ? say("You have unsaved changes to “{deck}”.", { deck: name })
    : sayCount("You have {count} unsaved card.", "You have {count} unsaved cards.", cards.length);
  const button = smallButton(say("Carry on"), () => ACTIONS.edit(key), { class: "button small good" });
  return h("div", { class: "remark row" }, h("p", {}, words), button);
}

function showLibrary() {
  // Adult decks are not even named in the page until it is asked for again.
  if (gate && location.search !== OF_AGE) return location.replace(OF_AGE);
  if (gate) gate.hidden = true;
  patch(byId("drafts"), drafts().map(draftNotice));
  byId("library").hidden = false;
}

gate?.querySelector("button")?.addEventListener("click", () => {
  confirmAge();
  showLibrary();
  byId("write").focus();
});
if (!gate || isConfirmed()) showLibrary();

byId("write").addEventListener("click", () => ACTIONS.edit(""));
byId("bring").addEventListener("click", () => open("importer"));
mountImporter(done);

for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-does]"))) {
  const deck = /** @type {HTMLElement} */ (button.closest("article"));
  button.addEventListener("click", async () => {
    // A second tap would make a second copy.
    if (deck.hasAttribute("aria-busy")) return;
    deck.setAttribute("aria-busy", "true");
    await ACTIONS[button.dataset.does ?? ""](deck.dataset.deck ?? "").catch((error) =>
      deck.querySelector("[role=alert]")?.replaceChildren(reasonOf(error)),
    );
    if (!isLeaving) deck.removeAttribute("aria-busy");
  });
}

const before = carry("decks", () => opened);
refill();
if (before?.part === "reader") ACTIONS.read(before.deck).catch(reasonOf);
else if (before?.part) open(before.part);
if (before?.part === "importer") resumeImporter();
if (before?.part === "editor") resumeEditor(done);
