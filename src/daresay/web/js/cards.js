/** The list of cards: a tick strikes one out, or brings it back. */

import { ask, Refused } from "./api.js";
import { byId } from "./dom.js";

addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.dataset.card) return;
  const struck = target.checked;
  byId("problem").textContent = "";
  try {
    await ask("struck", { card: target.dataset.card, struck });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    target.checked = !struck;
    byId("problem").textContent = error.message;
    byId("problem").scrollIntoView({ block: "center" });
  }
});
