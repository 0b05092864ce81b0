/** Pasting a list or uploading a file, with a preview before anything is kept. */

import { onSubmit, Refused } from "../api.js";
import { byId, count, h } from "../dom.js";
import { cardList, upload } from "./upload.js";

/** @import { Preview } from "./upload.js" */

const form = /** @type {HTMLFormElement} */ (byId("importer"));
const button = /** @type {HTMLElement} */ (form.querySelector(".go button"));
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
const source = () => field("file").files?.[0] ?? new File([field("pasted").value], "pasted.txt");
const given = () => ({ kind: field("kind").value, level: field("level").value });

let edits = 0;
/** Whether the button says that it leaves out the rows with problems. */
let skipping = false;

async function refresh() {
  const mine = ++edits;
  skipping = false;
  button.textContent = "Import";
  await new Promise((settled) => setTimeout(settled, 400));
  if (mine !== edits) return;
  try {
    const preview = source().size ? await upload("/preview", source(), given()) : null;
    if (mine === edits) byId("preview").replaceChildren(...(preview ? draw(preview) : []));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (mine === edits) byId("preview").replaceChildren(h("p", { class: "problem" }, error.message));
  }
}

/** @param {Preview} preview */
function draw({ cards, by_game, rows, problems, problem_count, needs_kind, needs_level }) {
  byId("ask-kind").hidden = !needs_kind && !given().kind;
  byId("ask-level").hidden = !needs_level && !given().level;
  skipping = problem_count > 0 && cards > 0;
  button.textContent = skipping
    ? `Import only the ${count(cards, "good card")}`
    : `Import ${count(cards, "card")}`;
  const where = Object.entries(by_game).map(([game, number]) => `, ${number} for ${game}`);
  return [
    h("h2", {}, `${count(cards, "card")}${where.join("")}`),
    ...(problem_count ? [h("h3", {}, count(problem_count, "problem"))] : []),
    ...problems.map(({ row, message }) => h("p", { class: "problem" }, row && `Row ${row}: `, message)),
    cardList(rows),
    h("p", { class: "quiet" }, cards > rows.length && `These are the first ${rows.length}.`),
  ];
}

/** @param {() => void} done */
export function mountImporter(done) {
  form.addEventListener("input", ({ target }) => {
    if (target === field("title")) return;
    if (target === field("pasted")) field("file").value = "";
    if (target === field("file")) field("title").value ||= source().name.replace(/\.\w+$/, "");
    refresh();
  });
  onSubmit(form, async () => {
    await upload("", source(), { ...given(), name: field("title").value, skip_problems: String(skipping) });
    done();
  });
}
