/** What any page may have: the switch for its language, and a warning about cookies. */

import { isPocket, root } from "./api.js";

const YEAR = 365 * 24 * 3600;

// The server words the pages, so the choice goes to it in a cookie.
addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLSelectElement) || !target.matches("[data-speak]")) return;
  if (isPocket) await (await import("../pocket/settings.js")).noteLanguage(root, "picked", target.value);
  // biome-ignore lint/suspicious/noDocumentCookie: the newer way needs HTTPS
  else document.cookie = `daresay-language=${target.value}; max-age=${YEAR}; path=/; samesite=lax`;
  location.reload();
});
