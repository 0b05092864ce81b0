/** The switch on every page. The server words the pages, so the choice goes to it in a cookie. */

const YEAR = 365 * 24 * 3600;

addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement) || !target.matches("[data-speak]")) return;
  // biome-ignore lint/suspicious/noDocumentCookie: the newer way needs HTTPS
  document.cookie = `daresay-language=${target.value}; max-age=${YEAR}; path=/; samesite=lax`;
  location.reload();
});

export {};
