/** What the pages and the worker both know. Other sites may share this origin, so names carry the path. */

/**
 * @param {string} root
 * @param {string} thing
 */
export function nameOf(root, thing) {
  return `daresay ${new URL(`${root}/`, location.href).pathname} ${thing}`;
}

/**
 * A worker sees no cookie.
 * @param {string} root
 * @param {string} tag
 */
export async function pickLanguage(root, tag) {
  await (await caches.open(nameOf(root, "settings"))).put("/language", new Response(tag));
}

/** @param {string} root */
export async function pickedLanguage(root) {
  const kept = await caches.match("/language", { cacheName: nameOf(root, "settings") });
  return kept ? kept.text() : "";
}

/**
 * The home page that was made in advance for this browser's language.
 * @param {string} root
 * @param {string[]} spoken
 */
export async function homePage(root, spoken) {
  const wanted = [await pickedLanguage(root), ...navigator.languages].map((tag) => tag.split("-")[0]);
  const language = wanted.find((tag) => spoken.includes(tag)) ?? "en";
  return { language, file: language === "en" ? "index.html" : `index.${language}.html` };
}
