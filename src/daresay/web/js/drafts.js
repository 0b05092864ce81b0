/** Half-typed text in the dock, kept through whatever the table does meanwhile, and through a reload. */

import { recall, remember } from "./memory.js";

const KEY = `draft:${location.pathname}`;
let isSent = false;

/**
 * @param {HTMLFormElement} form With a text box, which is given back what it held.
 * @param {string} subject What the text is for.
 */
export function keepDraft(form, subject) {
  const input = /** @type {HTMLInputElement} */ (form.querySelector("input:not([type])"));
  const draft = recall(KEY, "sessionStorage");
  if (draft?.subject === subject) input.value = draft.text;
  input.addEventListener("input", () => {
    isSent = false;
    remember(KEY, { subject, text: input.value }, "sessionStorage");
  });
  form.addEventListener("submit", () => {
    isSent = true;
  });
}

/** @param {boolean} counted Whether this device's last tap did. Someone else's may have got there first. */
export function settleDraft(counted) {
  if (isSent && counted) remember(KEY, null, "sessionStorage");
  isSent = false;
}
