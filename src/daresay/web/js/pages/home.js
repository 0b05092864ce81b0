/** The home page. Coming here leaves nothing in the tab that opens a private game, or names a removed one. */

import { isPocket } from "../lib/requests.js";
import { forgetStops } from "../lib/storage.js";
import { followRemote } from "../lib/tv-remote.js";
import { dropPass, keepToken } from "../room/token.js";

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
