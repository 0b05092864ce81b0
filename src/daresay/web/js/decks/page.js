/** The decks page: the shelf, from which one of its other parts is opened. */

import { ask, Refused } from "../api.js";
import { byId, h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { openEditor } from "./editor.js";
import { mountImporter } from "./importer.js";
import { cardList, decks } from "./upload.js";

const gate = document.getElementById("gate");
const done = () => location.reload();

/** @param {string} part */
function open(part) {
  byId("library").hidden = true;
  byId(part).hidden = false;
  (byId(part).querySelector("textarea") ?? byId(part)).focus();
}

/**
 * @param {string | undefined} does
 * @param {string} id
 */
async function use(does, id) {
  if (does === "remove") {
    if (
      !confirm(
        "Delete this whole deck, for every game that it has cards for? Games under way keep their cards.",
      )
    )
      return;
    await ask(`${decks}/${id}`, undefined, "DELETE");
    return done();
  }
  const deck = await ask(`${decks}/${id}${gate ? "?adult=yes" : ""}`, undefined, "GET");
  open(does === "edit" ? "editor" : "reader");
  if (does === "edit") openEditor({ id, ...deck }, done);
  else
    byId("reader").append(
      h("a", { class: "button small", href: location.pathname }, "Back"),
      cardList(deck.cards),
    );
}

function passGate() {
  if (gate) gate.hidden = true;
  byId("library").hidden = false;
}

gate?.querySelector("button")?.addEventListener("click", () => {
  remember("adult", true, "sessionStorage");
  passGate();
  byId("write").focus();
});
if (recall("adult", "sessionStorage")) passGate();

byId("write").addEventListener("click", () => {
  open("editor");
  openEditor({ id: "", name: "", cards: [] }, done);
});
byId("bring").addEventListener("click", () => open("importer"));
mountImporter(done);

for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-does]"))) {
  button.addEventListener("click", () =>
    use(button.dataset.does, button.closest("article")?.dataset.deck ?? "").catch((error) => {
      if (!(error instanceof Refused)) throw error;
      byId("library").querySelector("[role=alert]")?.replaceChildren(error.message);
    }),
  );
}
