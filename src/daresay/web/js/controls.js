/** The control for an offer: a button, or a form if it has blanks to fill. */

import { h } from "./dom.js";
import { say } from "./say.js";
import { closeOnceItCounts, closeSheets, confirmFirst, openSheet } from "./sheet.js";

/** @import { Act, Blank, Offer } from "./types.js" */

const LONGEST_LINE = 300;

/**
 * @typedef {object} Look
 * @property {string} [className]
 * @property {boolean} [isAction] Whether it carries play forward.
 * @property {(name: string) => Node | null} [picture]
 */

/**
 * @param {Offer} offer
 * @param {Act} act
 * @param {Look} look
 */
export function control(offer, act, { className = "", isAction = false, picture } = {}) {
  const words = offer.caption ?? offer.label;
  const button = h(
    "button",
    {
      class: `button ${offer.tone ?? ""} ${className}`,
      [isAction ? "data-action" : "data-tool"]: offer.id,
      "data-group": offer.group,
    },
    picture?.(offer.picture ?? ""),
    h("span", {}, words, offer.stake && [h("span", { class: "unseen" }, ": "), h("small", {}, offer.stake)]),
  );
  if (offer.blanks) return form(offer.id, offer.blanks, button, act, picture);
  const go = () => {
    if (offer.group !== "person") closeSheets(); // those may be wanted again at once
    act(offer.id);
  };
  button.addEventListener("click", () => {
    if (offer.warning) confirmFirst(offer, words, go);
    else go();
  });
  return button;
}

/**
 * A tool in the menu or under the prompt. If it has a form, that opens in a sheet.
 * @param {Offer} tool
 * @param {Act} act
 */
export function smallControl(tool, act) {
  if (!tool.blanks) return control(tool, act, { className: "small" });
  /** @type {Act} */
  const closing = (id, answers) => {
    closeOnceItCounts(); // a refusal leaves what was typed
    act(id, answers);
  };
  const note = tool.note ? [h("p", {}, tool.note)] : [];
  const onclick = () =>
    openSheet(tool.label, note, control({ ...tool, label: say("OK"), tone: "main" }, closing));
  return h(
    "button",
    { class: `button small ${tool.tone ?? ""}`, "aria-haspopup": "dialog", onclick },
    tool.label,
  );
}

/**
 * @param {string} id
 * @param {Blank[]} blanks
 * @param {HTMLButtonElement} button
 * @param {Act} act
 * @param {Look["picture"]} picture
 */
function form(id, blanks, button, act, picture) {
  const fields = h("div", { class: "fields" }, ...blanks.map((blank) => field(blank, picture)));
  const element = h("form", { class: "blanks", autocomplete: "off" }, fields, button);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    const data = new FormData(element);
    const answers = blanks.map(({ name, takes }) => [
      name,
      takes === "many" ? data.getAll(name) : data.get(name),
    ]);
    act(id, Object.fromEntries(answers));
  });
  return element;
}

/**
 * @param {Blank} blank
 * @param {Look["picture"]} picture
 */
function field({ name, question, takes, choices, longest }, picture) {
  if (takes === "text") {
    const box = { name, required: true, maxlength: longest };
    const isLong = (longest ?? 0) > LONGEST_LINE;
    return h(
      "label",
      { class: "field" },
      question,
      isLong ? h("textarea", { ...box, rows: 6 }) : h("input", box),
    );
  }
  const type = takes === "one" ? "radio" : "checkbox";
  return h(
    "fieldset",
    { class: `choices ${takes}` },
    h("legend", {}, question),
    choices.map(({ value, label, chosen }) =>
      h(
        "label",
        { class: "choice" },
        h("input", { type, name, value, checked: chosen }),
        picture?.(value),
        label,
      ),
    ),
  );
}
