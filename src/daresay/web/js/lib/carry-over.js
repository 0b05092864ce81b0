/**
 * What is typed or chosen, carried over the reload that a change of language needs. It rides in the page's own
 * history entry, which the next page wipes as it starts. That page might never come, so what is private goes only
 * once it has answered, and a PIN or a limit never does.
 */

const LASTS = 60_000;

/** @type {{at: number, fields: Map<string, string | boolean>, parts: Record<string, any>} | undefined} */
const carried = history.state?.carried;
if (carried) history.replaceState(null, "");
const fresh = () => (carried && Math.abs(Date.now() - carried.at) < LASTS ? carried : undefined);

/** @type {Map<string, () => unknown>} */
const packers = new Map();

/**
 * For what a script keeps beside the page's fields.
 * @template Part
 * @param {string} name
 * @param {() => Part | Promise<Part>} pack
 * @returns {Part | undefined} What it packed in the page before this one.
 */
export function carry(name, pack) {
  packers.set(name, pack);
  return fresh()?.parts[name];
}

export async function reloadWithEverything() {
  const parts = await Promise.all([...packers].map(async ([name, pack]) => [name, await pack()]));
  const answers = Boolean(document.querySelector("[data-private=typed]")) && (await pageAnswers());
  const touched = keyed(document).filter(([, field]) => !isUntouched(field) && mayGo(field, answers));
  const fields = new Map(touched.map(([key, field]) => [key, field[propertyOf(field)]]));
  // This also keeps the reload from sending a form again.
  history.replaceState({ carried: { at: Date.now(), fields, parts: Object.fromEntries(parts) } }, "");
  location.reload();
}

/** @param {ParentNode} place Each of its fields is filled once, so this is called again for those that come later. */
export function refill(place = document) {
  const fields = fresh()?.fields;
  if (!fields) return;
  for (const [key, field] of keyed(place)) {
    if (fields.has(key)) field[propertyOf(field)] = fields.get(key);
    fields.delete(key);
  }
}

/**
 * Each field that can be told from the others, by a key that is the same in every language.
 * @param {ParentNode} place
 * @returns {[string, any][]}
 */
function keyed(place) {
  /** @type {Record<string, number>} */
  const met = {};
  const fields = place.querySelectorAll("input:not([type=file]), select, textarea, details");
  return [.../** @type {NodeListOf<HTMLInputElement>} */ (fields)].flatMap((field) => {
    if (!field.matches("[id], [name], details")) return [];
    const form = field.closest("form");
    const value = propertyOf(field) === "checked" && field.value;
    const name = JSON.stringify([form?.dataset.offer ?? form?.id, field.id || field.name, value]);
    met[name] = (met[name] ?? 0) + 1;
    return [[`${name} ${met[name]}`, field]];
  });
}

/** @param {Element} field */
function propertyOf(field) {
  if (field.matches("details")) return "open";
  return field.matches("[type=checkbox], [type=radio]") ? "checked" : "value";
}

function pageAnswers() {
  return fetch(location.href).then(
    (response) => response.ok,
    () => false,
  );
}

/**
 * @param {HTMLInputElement} field `data-private` covers "all" the fields inside it, or only what is "typed".
 * @param {boolean} answers Whether the next page does.
 */
function mayGo(field, answers) {
  const covers = field.closest("[data-private]")?.getAttribute("data-private");
  if (covers === "typed") return answers || !["text", "textarea"].includes(field.type);
  return covers !== "all";
}

/** @param {Element} field The cards' language follows the page's, unless another was chosen. */
function isUntouched(field) {
  if (!(field instanceof HTMLSelectElement)) return false;
  const usual = [...field.options].findIndex((option) => option.defaultSelected);
  return field.selectedIndex === Math.max(0, usual);
}
