/** Pasting a list or choosing a file. Import sends the very bytes and choices that the preview was made of. */

import { carry } from "../lib/carry-over.js";
import { byId, h, patch, smallButton } from "../lib/dom.js";
import { onSubmit, Refused } from "../lib/requests.js";
import { say, sayCount } from "../lib/sentences.js";
import { confirmAge, isCovered } from "./adults.js";
import { forgetEntries, isMending, showEntries } from "./entries.js";
import { askFields, columnTable } from "./questions.js";
import { MOST_BYTES, upload } from "./upload.js";

/** @import { ImportOptions, Preview } from "./upload.js" */

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (byId(id));
const button = /** @type {HTMLButtonElement} */ (byId("import-button"));
const replacing = /** @type {HTMLSelectElement} */ (byId("replacing"));
const TYPING_MILLISECONDS = 400;
const USUAL_LANGUAGE = field("import-language").value;

/** @type {File | null} */
let chosen = null;
/** @type {ImportOptions} */
let options = {};
/** @type {{file: File, options: ImportOptions, preview: Preview} | null} */
let shown = null;
let changes = 0;
/** The host's own choice. Until there is one, the box shows what the server took. */
let language = "";
/** The names of the columns that the host's roles were given to. */
let columnNames = "";
const before = carry("importer", async () => {
  const file = chosen && { name: chosen.name, bytes: await chosen.arrayBuffer() };
  return { file, options, language, columnNames };
});

function source() {
  return chosen && field("use-file").checked ? chosen : new File([field("pasted").value], "pasted.txt");
}

function target() {
  return { replacing: replacing.value, version: replacing.selectedOptions[0].dataset.version ?? "" };
}

/**
 * @param {ImportOptions} change
 * @returns {Promise<void>}
 */
async function refresh(change = {}, wait = 0) {
  const mine = ++changes;
  options = { ...options, ...change, language, usual_language: USUAL_LANGUAGE };
  shown = null;
  button.disabled = true;
  button.textContent = say("Reading…");
  byId("which").hidden = !(chosen && field("pasted").value.trim());
  byId("preview").setAttribute("aria-busy", "true");
  byId("retry").hidden = true;
  await new Promise((settled) => setTimeout(settled, wait));
  if (mine !== changes) return;
  const file = source();
  /** @type {Preview | null} */
  let preview = null;
  let refusal;
  try {
    if (file.size || file === chosen) preview = await upload("/preview", file, options, target());
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    refusal = error;
  }
  if (mine !== changes) return;
  // What the host said of each column holds for as long as the file has the same ones.
  const names = JSON.stringify(preview?.columns.map(([name]) => name));
  if (options.columns?.length && (preview ? names !== columnNames : refusal?.code === "bad_columns"))
    return refresh({ columns: [] });
  if (preview) columnNames = names;
  shown = preview && { file, options, preview };
  byId("unreadable").textContent = refusal?.message ?? "";
  byId("retry").hidden = !refusal;
  byId("going").hidden = !preview?.going;
  byId("preview").hidden = !preview;
  byId("preview").removeAttribute("aria-busy");
  button.textContent = say("Import");
  if (preview) draw(preview);
  // A wrong alphabet hides the preview, and with it the way to choose another.
  else if (refusal?.code === "unreadable") options.encoding = field("encoding").value = "";
}

/** @type {import("./questions.js").OnAnswer} */
function answer({ about, word }, value) {
  refresh(word || about === "kinds" ? { [about]: { ...options[about], [word]: value } } : { level: value });
}

/** @param {Preview} preview */
function draw(preview) {
  const { asks, entries } = preview;
  patch(byId("columns"), columnTable(preview, refresh));
  patch(byId("asks"), askFields(asks, answer));
  const width = byId("columns").querySelectorAll("th").length;
  const note = sayCount(
    "There is {count} column. Above it is what Daresay takes it for.",
    "There are {count} columns. Above each is what Daresay takes it for. Change any that is wrong.",
    width,
  );
  byId("columns-note").textContent = width ? note : "";
  field("header").checked = preview.header;
  if (preview.language) field("import-language").value = preview.language;
  byId("going").textContent = sayCount(
    "{count} card of the deck will go, as it is not among the new ones.",
    "{count} cards of the deck will go, as they are not among the new ones.",
    preview.going,
  );
  patch(byId("remarks"), remarks(preview));
  showEntries(entries, (key, mend) =>
    refresh({ mends: { ...options.mends, [key]: mend && { ...options.mends?.[key], ...mend } } }),
  );

  const cards = entries.filter((entry) => entry.state === "card").length;
  if (!cards && !asksForKind(preview)) byId("reading-options").setAttribute("open", "");
  button.disabled = false;
  button.textContent = asks.some((ask) => ask.needed)
    ? say("Answer the questions first")
    : buttonWords(cards, cards > 0 && entries.some((entry) => entry.state === "problem"));
}

/**
 * @param {number} cards
 * @param {boolean} skipsRows
 */
function buttonWords(cards, skipsRows) {
  if (replacing.value)
    return skipsRows
      ? sayCount("Replace with only the {count} good card", "Replace with only the {count} good cards", cards)
      : sayCount("Replace with {count} card", "Replace with {count} cards", cards);
  return skipsRows
    ? sayCount("Import only the {count} good card", "Import only the {count} good cards", cards)
    : sayCount("Import {count} card", "Import {count} cards", cards);
}

/** @param {Preview} preview */
function asksForKind({ asks }) {
  return asks.some((ask) => ask.needed && ask.about === "kinds");
}

/** @param {Preview} preview */
function remarks(preview) {
  const { problems, entries, encoding, elsewhere, kept, unused } = preview;
  const keys = new Set(entries.map((entry) => entry.key));
  const stray = Object.keys(options.mends ?? {}).filter((key) => !keys.has(key)).length;
  const uncover = () => {
    confirmAge();
    draw(preview);
    byId("entries").focus({ preventScroll: true });
  };
  const notes = [
    unused.length > 0 &&
      say("Left out of the cards: {columns}.", {
        columns: unused
          .map(([name, value]) => (entries.some(isCovered) ? name : `${name} (${value})`))
          .join(", "),
      }),
    stray &&
      sayCount(
        "{count} row that you mended has since been changed or removed, so its mend no longer holds.",
        "{count} rows that you mended have since been changed or removed, so their mends no longer hold.",
        stray,
      ),
    encoding &&
      !/^utf/i.test(encoding) &&
      say("The text was read as {encoding}. Check its letters.", { encoding }),
    elsewhere &&
      sayCount("{count} card is only for other games.", "{count} cards are only for other games.", elsewhere),
    kept &&
      sayCount(
        "The deck keeps its {count} card for other games.",
        "The deck keeps its {count} cards for other games.",
        kept,
      ),
  ];
  // A question that is waiting above is no fault of the file's.
  const faults = asksForKind(preview) ? [] : problems;
  return [
    faults.map(({ message }) => h("p", { class: "problem" }, message)),
    notes.map((note) => (note ? h("p", { class: "remark" }, note) : null)),
    entries.some(isCovered) && smallButton(say("I am 18 or over: show the cards for adults"), uncover),
  ];
}

function startAfresh() {
  options = {};
  forgetEntries();
  for (const id of ["separator", "encoding", "search"]) field(id).value = "";
}

async function chooseFile() {
  const picked = field("file").files?.[0];
  if (!picked) return;
  // A copy, since a browser will not send a file that has changed on disk since it was chosen.
  const bytes = await picked.slice(0, MOST_BYTES + 1).arrayBuffer();
  const [name, oldStem] = [field("import-name"), chosen && stemOf(chosen)];
  if (picked.name !== source().name) startAfresh();
  takeFile({ name: picked.name, bytes });
  field("file").value = ""; // so that choosing the same file again is noticed
  field("use-file").checked = true;
  if (!name.value || (name.value === oldStem && !replacing.value)) name.value = stemOf(picked);
  await refresh();
}

/** @param {{name: string, bytes: ArrayBuffer}} file */
function takeFile({ name, bytes }) {
  chosen = new File([bytes], name);
  Object.assign(byId("file-name"), { textContent: name, className: "chosen" });
}

/** As it was before the language changed. */
export function resumeImporter() {
  if (!before) return;
  ({ options, language, columnNames } = before);
  if (before.file) takeFile(before.file);
  refresh();
}

/** @param {File} file */
function stemOf(file) {
  return file.name.replace(/\.\w+$/, "").slice(0, 60);
}

/** @param {string} id A deck of this browser's to replace, or "" for a new one. */
export function aimAt(id) {
  replacing.value = id;
  field("import-name").value = replacing.selectedOptions[0].dataset.name ?? field("import-name").value;
}

/** @param {() => void} done */
export function mountImporter(done) {
  /** @type {(id: string, event: string, listener: () => void) => void} */
  const on = (id, event, listener) => byId(id).addEventListener(event, listener);
  on("file", "change", chooseFile);
  on("pasted", "input", () => {
    if (source() === chosen) startAfresh();
    field(field("pasted").value.trim() || !chosen ? "use-list" : "use-file").checked = true;
    refresh({}, TYPING_MILLISECONDS);
  });
  on("which", "change", () => {
    startAfresh();
    refresh();
  });
  on("header", "change", () => refresh({ header: field("header").checked }));
  on("separator", "input", () => refresh({ separator: field("separator").value }, TYPING_MILLISECONDS));
  on("import-language", "change", () => {
    language = field("import-language").value;
    refresh();
  });
  on("retry", "click", () => refresh());
  on("encoding", "change", () => refresh({ encoding: field("encoding").value }));
  on("replacing", "change", () => {
    aimAt(replacing.value);
    refresh();
  });
  // Before the form's own check, so that the questions come before the name.
  button.addEventListener("click", (event) => {
    const unanswered = byId("asks").querySelector(".needed select");
    if (!(unanswered instanceof HTMLElement)) return;
    event.preventDefault();
    unanswered.focus();
  });
  onSubmit(/** @type {HTMLFormElement} */ (byId("import")), async () => {
    if (isMending())
      throw new Refused("mending", say("A row is still open. Press Done or Never mind first."));
    if (!shown) return;
    const details = { ...target(), name: field("import-name").value, skip_problems: "true" };
    await upload("", shown.file, shown.options, details);
    done();
  });
}
