/** What any page may have: the switch for its language, links to files, and a warning about cookies. */

import { cannotDownload, isPocket, root } from "../lib/requests.js";

const YEAR = 365 * 24 * 3600;

// The server words the pages, so the choice goes to it in a cookie.
addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLSelectElement) || !target.matches("[data-speak]")) return;
  if (isPocket) await (await import("../../pocket/settings.js")).noteLanguage(root, "picked", target.value);
  // biome-ignore lint/suspicious/noDocumentCookie: the newer way needs HTTPS
  else document.cookie = `daresay-language=${target.value}; max-age=${YEAR}; path=/; samesite=lax`;
  location.reload();
});

addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest("a[download], a[href*='.csv']");
  if (!cannotDownload || !(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  (await import("../lib/share-sheet.js")).shareLinked(link);
});

// Says so if this browser did not keep the cookie that came with the page.
const warning = document.getElementById("no-cookies");
if (warning) {
  warning.querySelector("button")?.addEventListener("click", () => warning.remove());
  fetch(`${root}/api/ping`)
    .then((response) => response.json())
    .then(({ cookie }) => warning.toggleAttribute("hidden", cookie !== false))
    .catch(() => null);
}
