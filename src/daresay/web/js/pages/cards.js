/** The list of cards: a tick strikes one out, or brings it back. */

import { byId } from "../lib/dom.js";
import { ask, reasonOf } from "../lib/requests.js";

const bringBack = document.getElementById("bring-back");

addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.dataset.card) return;
  const struck = target.checked;
  if (bringBack) byId("brought-back").hidden = true;
  if (!(await counts(ask("struck", { card: target.dataset.card, struck })))) target.checked = !struck;
});

// Adult cards' ticks are not left for the Back button to show.
if (bringBack) addEventListener("pagehide", untick);
bringBack?.addEventListener("click", async () => {
  if (!(await counts(ask(`${bringBack.dataset.game}/struck`, {}, "DELETE")))) return;
  untick();
  byId("brought-back").hidden = false;
});

function untick() {
  for (const box of document.querySelectorAll("input")) box.checked = false;
}

/** @param {Promise<unknown>} request */
async function counts(request) {
  byId("problem").textContent = "";
  try {
    await request;
    return true;
  } catch (error) {
    byId("problem").textContent = reasonOf(error);
    byId("problem").scrollIntoView({ block: "center" });
    return false;
  }
}
