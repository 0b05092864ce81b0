/** The control for an offer: a button, or a form if it has blanks to fill. */

import { h, smallButton } from "../lib/dom.js";
import { reasonOf } from "../lib/requests.js";
import { say } from "../lib/sentences.js";
import { act, toast } from "./act.js";
import { form } from "./blanks.js";
import { closeSheets, openSheet } from "./sheet.js";
import { asItIsNow, state } from "./state.js";

/** @import { Picture } from "./blanks.js" */
/** @import { Offer } from "./types.js" */

/**
 * @param {Offer} offer
 * @param {{className?: string, picture?: Picture, about?: import("../lib/dom.js").Child, more?: import("../lib/dom.js").Attributes}} look
 */
export function control(offer, { className = "", picture, about, more } = {}) {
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
    h("span", {}, caption, stake && [h("span", { class: "unseen" }, ": "), h("small", {}, stake)], about),
  );
  return blanks ? form(offer, blanks, button, picture) : button;
}

/** @param {Offer} offer One that takes little room. If it has a form, that opens in a sheet. */
export function smallControl(offer) {
  const hasOptions = offer.group === "options" || offer.group === "next-options";
  if (!offer.blanks && !hasOptions) return control(offer, { className: "small" });
  return opener(offer.label, () => (hasOptions ? changeOptions : openForm)(offer), offer.tone, offer.id);
}

/** @param {Offer} offer */
export function openForm(offer) {
  openSheet(offer.label, () => {
    const now = asItIsNow(offer);
    return now && [now.note && h("p", {}, now.note), control({ ...now, caption: say("OK"), tone: "main" })];
  });
}

/** @type {(label: string, onclick: () => void, className?: string, id?: string) => HTMLElement} */
export function opener(label, onclick, className = "", id = label) {
  const more = { key: id, class: `button small ${className}`, "data-opens": id, "aria-haspopup": "dialog" };
  return smallButton(label, onclick, more);
}

/** @param {Offer} offer */
function play(offer) {
  if (offer.group !== "person" && offer.group !== "teams") closeSheets(); // those may be wanted again at once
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
