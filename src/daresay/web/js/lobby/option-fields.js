/** A game's options as a form, at set-up and in the lobby. Fields marked `data-option` are they, by name. */

import { inputs } from "../lib/dom.js";
import { tickNewDecks, warnOfLevels } from "./deck-choices.js";

/** @param {HTMLFormElement} form */
export function chosenOptions(form) {
  /** @type {Record<string, any>} */
  const chosen = {};
  for (const { name, type, value, checked, dataset } of inputs(form, "[data-option]")) {
    if (dataset.option === "list") chosen[name] = [...(chosen[name] ?? []), ...(checked ? [value] : [])];
    else if (type === "checkbox") chosen[name] = checked !== (dataset.option === "unless");
    else if (type === "number") chosen[name] = Number(value);
    else if (dataset.option === "number") chosen[name] = checked ? Number(value) : chosen[name];
    else if (type !== "radio" || checked) chosen[name] = value.trim();
  }
  return chosen;
}

/** @param {HTMLFormElement} form */
export const optionsAreValid = (form) =>
  inputs(form, "[data-option]").every(({ validity }) => validity.valid);

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, any>} options
 */
export function showOptions(form, options) {
  for (const input of inputs(form, "[data-option]")) {
    const [value, how] = [options[input.name], input.dataset.option];
    if (how === "list") input.checked = value.includes(input.value);
    else if (input.type === "checkbox") input.checked = value !== (how === "unless");
    else if (input.type === "radio") input.checked = String(value) === input.value;
    else input.value = value;
  }
}

/**
 * A button with `data-sets` gives that field its value, or ticks all of its values in a list.
 * @param {HTMLFormElement} form
 * @param {() => void} changed Called now, and after every change.
 */
export function watchOptions(form, changed) {
  const presets = /** @type {HTMLButtonElement[]} */ ([...form.querySelectorAll("button[data-sets]")]);
  /** @param {HTMLButtonElement} preset */
  const fieldsOf = ({ value, dataset }) =>
    inputs(form, `[name=${dataset.sets}]`).filter(
      (field) => field.type !== "checkbox" || value.split(" ").includes(field.value),
    );
  /** @param {HTMLButtonElement} preset */
  const holds = (preset) =>
    fieldsOf(preset).every((field) =>
      field.type === "checkbox" ? field.checked : field.value === preset.value,
    );

  function refresh() {
    for (const preset of presets) preset.setAttribute("aria-pressed", String(holds(preset)));
    warnOfLevels(form);
    changed();
  }

  for (const preset of presets) {
    preset.addEventListener("click", () => {
      const held = holds(preset);
      for (const field of fieldsOf(preset)) {
        if (field.type === "checkbox") field.checked = !held;
        else field.value = preset.value;
      }
      refresh();
    });
  }
  form.addEventListener("input", refresh);
  // A field that is out of range may be folded away, where the browser cannot point at it.
  form.addEventListener(
    "invalid",
    ({ target }) => target instanceof Element && target.closest("details")?.setAttribute("open", ""),
    true,
  );
  tickNewDecks(form);
  refresh();
}
