/** What the pages and the worker both know. Other sites may share this origin, so names carry the path. */

/**
 * @param {string} root
 * @param {string} thing
 */
export function nameOf(root, thing) {
  const { pathname } = new URL(`${root}/`, location.href);
  return `daresay ${pathname} ${thing}`;
}

/**
 * A worker sees no cookie, and may not be told of a page's languages.
 * @param {string} root
 * @param {"picked" | "browser"} whose
 * @param {string} tags
 */
export async function noteLanguage(root, whose, tags) {
  await (await caches.open(nameOf(root, "settings"))).put(`/${whose}`, new Response(tags));
}

/** @param {string} root The one that was picked with the switch, and then the browser's. */
export async function wantedLanguages(root) {
  const cacheName = nameOf(root, "settings");
  const noted = ["/picked", "/browser"].map(async (whose) =>
    (await caches.match(whose, { cacheName }))?.text(),
  );
  return (await Promise.all(noted)).filter(Boolean).join();
}

/**
 * The home page that was made in advance for this browser's language.
 * @param {string} root
 * @param {string[]} spoken
 */
export async function homePage(root, spoken) {
  const main = (/** @type {string} */ tag) => tag.split("-")[0];
  /** @param {string} tag */
  const nearest = (tag) => (spoken.includes(tag) ? tag : spoken.find((each) => main(each) === main(tag)));
  const language = (await wantedLanguages(root)).split(",").map(nearest).find(Boolean) ?? "en";
  return { language, file: language === "en" ? "index.html" : `index.${language}.html` };
}
