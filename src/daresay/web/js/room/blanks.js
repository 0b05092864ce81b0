/** The form for an offer that has blanks to fill. */

import { refill } from "../lib/carry-over.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/sentences.js";
import { recall, remember } from "../lib/storage.js";
import { act, toast } from "./act.js";
import { closeSheets } from "./sheet.js";
import { code, state } from "./state.js";

/** @import { Blank, Offer } from "./types.js" */
/** @typedef {(name: string) => Node | null} Picture */

const LETTERS_IN_A_ROW = 60;
const DRAFT = `draft:${code}`;

/** @type {(offer: Offer, blanks: Blank[], button: HTMLElement, picture?: Picture) => HTMLElement} */
export function form({ id, group }, blanks, button, picture) {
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
      if (id.startsWith("write-card")) toast(say("Your card has been sent in."));
    });
  }
  // What must be typed comes first: the choices have defaults, and may run to forty names.
  const fields = [
    blanks.filter(({ takes }) => takes === "text").map((blank) => box(blank, hasDraft, group !== "main")),
    blanks.filter(({ takes }) => takes !== "text").map((blank) => choices(blank, picture)),
  ];
  const attributes = {
    key: id,
    class: "blanks stack",
    "data-offer": id,
    "data-private": state.room.discreet && "all",
    autocomplete: "off",
    onsubmit,
    onarrive: refill,
  };
  // In a sheet the button stays in reach, but a private game's limits are to be read to the end.
  const sticks = group !== "main" && !(state.room.discreet && fields[1].length);
  const foot = sticks ? h("div", { class: "go stack" }, button) : button;
  return h("form", attributes, h("div", { class: "fields" }, fields), foot);
}

/** @type {(blank: Blank, hasDraft: boolean, isInSheet: boolean) => HTMLElement} */
function box({ name, question, longest }, hasDraft, isInSheet) {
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
  const rows = isInSheet ? Math.floor((longest ?? 0) / LETTERS_IN_A_ROW) : 1;
  const input = rows > 1 ? h("textarea", { ...attributes, rows }) : h("input", { ...attributes, ...draft });
  return h("label", { key: question, class: "field" }, question, input);
}

/** @type {(blank: Blank, picture?: Picture) => HTMLElement} */
export function choices({ name, question, takes, choices: all }, picture) {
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
