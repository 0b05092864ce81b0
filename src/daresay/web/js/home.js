/** The home page. Coming here leaves nothing in the tab that opens a private game, or names a removed one. */

import { listenToTheRemote } from "./remote.js";
import { dropPass, keepToken } from "./token.js";

addEventListener("pageshow", dropPass);
addEventListener("submit", ({ target }) => {
  if (target instanceof HTMLFormElement && target.dataset.code) keepToken(target.dataset.code, null);
});
listenToTheRemote();
