/** The home page. Coming here leaves nothing in the tab that opens a private game, or names a removed one. */

import { isPocket } from "./api.js";
import { forgetStops } from "./memory.js";
import { followRemote } from "./remote.js";
import { dropPass, keepToken } from "./token.js";

addEventListener("pageshow", dropPass);
addEventListener("submit", ({ target }) => {
  if (target instanceof HTMLFormElement && target.dataset.code) keepToken(target.dataset.code, null);
});
addEventListener("keydown", followRemote);
// The pocket edition's list comes later, and a damaged game's page has none.
if (!isPocket && document.getElementById("saved")) forgetErasedGames();

export function forgetErasedGames() {
  forgetStops((code) => !document.querySelector(`#saved [data-code="${code}"]`));
}
