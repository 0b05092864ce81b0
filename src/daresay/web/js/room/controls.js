/** The control for an offer: a button, or a form if it has blanks to fill. */

import { h } from "../lib/dom.js";
import { reasonOf } from "../lib/requests.js";
import { say } from "../lib/sentences.js";
import { recall, remember } from "../lib/storage.js";
import { act, toast } from "./act.js";
import { closeSheets, openSheet } from "./sheet.js";
import { asItIsNow, code, state } from "./state.js";

/** @import { Blank, Offer } from "./types.js" */
/** @typedef {(name: string) => Node | null} Picture */

const LONGEST_LINE = 300;
const DRAFT = `draft:${code}`;

/**
 * @param {Offer} offer
 * @param {{className?: string, picture?: Picture, more?: import("../lib/dom.js").Attributes}} look
 */
export function control(offer, { className = "", picture, more } = {}) {
  const { id, group, label, caption = label, stake, blanks } = offer;
  const button = h(
    "button",
    {
      key: id,
      class: `button ${offer.tone ?? ""} ${className}`,
      [state.actions.some((action) => action.id === id) ? "data-action" : "data-tool"]: id,
      "data-group": group,
      onclick: blanks ? null : () => (offer.warning ? confirmFirst(offer) : play(offer)),
      ...more,
    },
    picture?.(offer.picture ?? ""),
    h("span", {}, caption, stake && [h("span", { class: "unseen" }, ": "), h("small", {}, stake)]),
  );
  return blanks ? form(offer, blanks, button, picture) : button;
}

/** @param {Offer} offer One that takes little room. If it has a form, that opens in a sheet. */
export function smallControl(offer) {
  const hasOptions = offer.group === "options" || offer.group === "next-options";
  if (!offer.blanks && !hasOptions) return control(offer, { className: "small" });
  const view = () => {
    const now = asItIsNow(offer);
    return now && [now.note && h("p", {}, now.note), control({ ...now, caption: say("OK"), tone: "main" })];
  };
  const open = () => (hasOptions ? changeOptions(offer) : openSheet(offer.label, view));
  return opener(offer.label, open, offer.tone, offer.id);
}

/** @type {(label: string, onclick: () => void, className?: string, id?: string) => HTMLElement} */
export function opener(label, onclick, className = "", id = label) {
  const attributes = {
    key: id,
    class: `button small ${className}`,
    "data-opens": id,
    "aria-haspopup": "dialog",
  };
  return h("button", { ...attributes, onclick }, label);
}

/** @param {Offer} offer */
function play(offer) {
  if (offer.group !== "person") closeSheets(); // those may be wanted again at once
  act(offer.id);
}

/** @param {Offer} offer */
function confirmFirst(offer) {
  const { since } = state;
  const yes = { class: "button bad", "data-confirm": offer.id, onclick: () => play(offer) };
  // A question about a move of an earlier decision has no right answer.
  const isOpen = () => state.since === since || !state.actions.some(({ id }) => id === offer.id);
  openSheet(say("Are you sure?"), () => {
    const now = isOpen() && asItIsNow(offer);
    return now && [h("p", {}, now.warning), h("button", yes, now.caption ?? now.label)];
  });
}

/** @param {Offer} offer */
function changeOptions(offer) {
  import("../lobby/options.js")
    .then(({ openOptions }) => openOptions(offer))
    .catch((error) => toast(reasonOf(error)));
}

/** @type {(offer: Offer, blanks: Blank[], button: HTMLElement, picture?: Picture) => HTMLElement} */
function form({ id, group }, blanks, button, picture) {
  // Half-typed text in the dock outlasts a reload. A private game's is stored nowhere.
  const hasDraft = group === "main" && !state.room.discreet;
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    const { target } = event;
    const data = new FormData(target);
    const answers = blanks.map(({ name, takes }) => [
      name,
      takes === "many" ? data.getAll(name) : data.get(name),
    ]);
    act(id, Object.fromEntries(answers), () => {
      if (hasDraft) remember(DRAFT, null, "sessionStorage");
      if (target.closest("dialog")) closeSheets();
      target.reset();
    });
  }
  const fields = blanks.map((blank) =>
    blank.takes === "text" ? box(blank, hasDraft) : choices(blank, picture),
  );
  const attributes = { key: id, class: "blanks", autocomplete: "off", onsubmit };
  return h("form", attributes, h("div", { class: "fields" }, fields), button);
}

/** @type {(blank: Blank, hasDraft: boolean) => HTMLElement} */
function box({ name, question, longest }, hasDraft) {
  const attributes = {
    name,
    required: true,
    maxlength: longest,
    inputmode: name === "pin" ? "numeric" : null,
  };
  // Not for whoever has this phone next, nor for the next card.
  const whose = JSON.stringify([state.room.you, state.view.game?.card?.text, question]);
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => remember(DRAFT, { [whose]: target.value }, "sessionStorage");
  const draft = hasDraft && { value: recall(DRAFT, "sessionStorage")?.[whose], oninput };
  const isLong = (longest ?? 0) > LONGEST_LINE;
  const input = isLong ? h("textarea", { ...attributes, rows: 6 }) : h("input", { ...attributes, ...draft });
  return h("label", { key: question, class: "field" }, question, input);
}

/** @type {(blank: Blank, picture?: Picture) => HTMLElement} */
function choices({ name, question, takes, choices: all }, picture) {
  const type = takes === "one" ? "radio" : "checkbox";
  const labels = all.map(({ value, label, chosen: checked }) =>
    h(
      "label",
      { key: value, class: "choice" },
      h("input", { type, name, value, checked }),
      picture?.(value),
      label,
    ),
  );
  return h("fieldset", { key: name, class: `choices ${takes}` }, h("legend", {}, question), labels);
}
