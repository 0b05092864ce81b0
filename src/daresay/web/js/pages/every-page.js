/** What any page may have: the switches for its language and text size, links to files, and a warning about cookies. */

import { refill, reloadWithEverything } from "../lib/carry-over.js";
import { cannotDownload, isPocket, root } from "../lib/requests.js";
import { recall, remember } from "../lib/storage.js";

const YEAR = 365 * 24 * 3600;

// The server words the pages, so the choice goes to it in a cookie.
addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLSelectElement) || !target.matches("[data-speak]")) return;
  if (isPocket) await (await import("../../pocket/settings.js")).noteLanguage(root, "picked", target.value);
  // biome-ignore lint/suspicious/noDocumentCookie: the newer way needs HTTPS
  else document.cookie = `daresay-language=${target.value}; max-age=${YEAR}; path=/; samesite=lax`;
  reloadWithEverything();
});
addEventListener("DOMContentLoaded", () => refill());

addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement) || !target.matches("[data-sizes]")) return;
  remember("text-size", target.value);
  setTextSize(target.value);
});
// The Back button brings a page back as it was.
addEventListener("pageshow", ({ persisted }) => persisted && setTextSize());
setTextSize();

function setTextSize(size = recall("text-size") ?? "normal") {
  document.documentElement.dataset.textSize = size;
  for (const select of document.querySelectorAll("select[data-sizes]"))
    for (const option of select.querySelectorAll("option"))
      option.selected = option.defaultSelected = option.value === size; // a copy takes only the default
}

addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest("a[download], a[href*='.csv']");
  if (!cannotDownload || !(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  (await import("../lib/share-sheet.js")).shareLinked(link);
});

// A guest's game is still open in the tab that opened its rules.
document.getElementById("back")?.addEventListener("click", (event) => {
  if (!window.opener || window.opener.closed) return;
  event.preventDefault();
  window.close();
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
