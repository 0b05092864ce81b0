/** Pasting a list or choosing a file. Import sends the very bytes and choices that the preview was made of. */

import { onSubmit, Refused } from "../api.js";
import { byId, h, redraw } from "../dom.js";
import { say, sayCount } from "../say.js";
import { confirmAge, isConfirmed, isCovered } from "./adults.js";
import { isMending, showEntries } from "./entries.js";
import { askFields, columnTable } from "./mapping.js";
import { MOST_BYTES, upload } from "./upload.js";

/** @import { Mapping, Preview } from "./upload.js" */

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (byId(id));
const button = /** @type {HTMLButtonElement} */ (byId("import-button"));
const replacing = /** @type {HTMLSelectElement} */ (byId("replacing"));
const TYPING_MILLISECONDS = 400;

/** @type {File | null} */
let chosen = null;
/** @type {Mapping} */
let mapping = {};
/** @type {{file: File, mapping: Mapping, preview: Preview} | null} */
let shown = null;
let changes = 0;

function source() {
  return chosen && field("use-file").checked ? chosen : new File([field("pasted").value], "pasted.txt");
}

function target() {
  return { replacing: replacing.value, version: replacing.selectedOptions[0].dataset.version ?? "" };
}

/** @param {Mapping} change */
async function refresh(change = {}, wait = 0) {
  const mine = ++changes;
  mapping = { ...mapping, ...change, language: field("import-language").value };
  shown = null;
  button.disabled = true;
  button.textContent = say("Reading…");
  byId("which").hidden = !(chosen && field("pasted").value.trim());
  byId("preview").setAttribute("aria-busy", "true");
  await new Promise((settled) => setTimeout(settled, wait));
  if (mine !== changes) return;
  const file = source();
  let [preview, refusal] = [null, ""];
  try {
    if (file.size || file === chosen) preview = await upload("/preview", file, mapping, target());
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    refusal = error.message;
  }
  if (mine !== changes) return;
  shown = preview && { file, mapping, preview };
  byId("unreadable").textContent = refusal;
  byId("preview").hidden = !preview;
  byId("preview").removeAttribute("aria-busy");
  button.textContent = say("Import");
  if (preview) draw(preview);
  // A wrong alphabet hides the preview, and with it the way to choose another.
  else if (mapping.encoding) mapping.encoding = field("encoding").value = "";
}

/** @param {Preview} preview */
function draw(preview) {
  const focused = document.activeElement?.id;
  const { asks, columns, sample, entries } = preview;
  redraw(byId("columns"), [columns, sample, isConfirmed(), entries.some(isCovered)], () =>
    columnTable(preview, refresh),
  );
  redraw(byId("asks"), asks, () => askFields(asks, () => mapping, refresh).flat());
  const width = byId("columns").querySelectorAll("th").length;
  const note = sayCount(
    "The file has {count} column. Above it is what Daresay takes it for.",
    "The file has {count} columns. Above each is what Daresay takes it for. Change any that is wrong.",
    width,
  );
  byId("columns-note").textContent = width ? note : "";
  field("header").checked = preview.header;
  byId("remarks").replaceChildren(...remarks(preview));
  showEntries(entries, (key, mend) =>
    refresh({ mends: { ...mapping.mends, [key]: mend && { ...mapping.mends?.[key], ...mend } } }),
  );
  if (focused && document.activeElement?.id !== focused)
    (document.getElementById(focused) ?? byId("entries")).focus({ preventScroll: true });

  const cards = entries.filter((entry) => entry.state === "card").length;
  if (!cards && !asksForKind(preview)) byId("reading-options").setAttribute("open", "");
  button.disabled = false;
  if (asks.some((ask) => ask.needed)) button.textContent = say("Answer the questions first");
  else if (cards && entries.some((entry) => entry.state === "problem"))
    button.textContent = sayCount(
      "Import only the {count} good card",
      "Import only the {count} good cards",
      cards,
    );
  else if (replacing.value)
    button.textContent = sayCount("Replace with {count} card", "Replace with {count} cards", cards);
  else button.textContent = sayCount("Import {count} card", "Import {count} cards", cards);
}

/** @param {Preview} preview */
function asksForKind({ asks }) {
  return asks.some((ask) => ask.needed && ask.about === "kinds");
}

/** @param {Preview} preview */
function remarks(preview) {
  const { problems, entries, encoding, elsewhere, kept } = preview;
  const uncover = () => {
    confirmAge();
    draw(preview);
    byId("entries").focus({ preventScroll: true });
  };
  const notes = [
    encoding &&
      !/^utf/i.test(encoding) &&
      say("The file was read as {encoding}. Check its letters.", { encoding }),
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
    ...faults.map(({ message }) => h("p", { class: "problem" }, message)),
    ...notes.flatMap((note) => (note ? h("p", { class: "remark" }, note) : [])),
    ...(entries.some(isCovered)
      ? [
          h(
            "button",
            { class: "button small", onclick: uncover },
            say("I am 18 or over: show the cards for adults"),
          ),
        ]
      : []),
  ];
}

/** Rows and columns are known by their places, which new contents may have moved. */
function withNewRows() {
  byId("entries").replaceChildren();
  return { mends: {}, columns: [], header: undefined };
}

function startAfresh() {
  mapping = {};
  for (const id of ["separator", "encoding", "search"]) field(id).value = "";
}

async function chooseFile() {
  const picked = field("file").files?.[0];
  if (!picked) return;
  // A copy, since a browser will not send a file that has changed on disk since it was chosen.
  const bytes = await picked.slice(0, MOST_BYTES + 1).arrayBuffer();
  const [name, before] = [field("import-name"), chosen && stemOf(chosen)];
  if (picked.name !== source().name) startAfresh();
  chosen = new File([bytes], picked.name);
  field("file").value = ""; // so that choosing the same file again is noticed
  field("use-file").checked = true;
  Object.assign(byId("file-name"), { textContent: chosen.name, className: "chosen" });
  if (!name.value || (name.value === before && !replacing.value)) name.value = stemOf(chosen);
  const [{ columns, header }, shapeBefore] = [mapping, shape()];
  await refresh({ ...withNewRows(), header });
  // What the host said of each column still holds if the file has the same ones.
  if (columns?.length && shape() === shapeBefore) refresh({ columns });
}

function shape() {
  return JSON.stringify(shown?.preview.columns.map(([name]) => name));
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
    refresh(withNewRows(), TYPING_MILLISECONDS);
  });
  on("which", "change", () => {
    startAfresh();
    refresh(withNewRows());
  });
  on("header", "change", () => refresh({ header: field("header").checked }));
  on("separator", "input", () => refresh({ separator: field("separator").value }, TYPING_MILLISECONDS));
  on("import-language", "change", () => refresh());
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
    await upload("", shown.file, shown.mapping, {
      ...target(),
      name: field("import-name").value,
      skip_problems: "true",
    });
    done();
  });
}
