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

/** Someone else's may have got there first. Only a tap of this device's own that counted ends a draft. */
export function clearSentDraft() {
  if (isSent) remember(KEY, null, "sessionStorage");
  isSent = false;
}

/** The tap was refused. */
export function keepSentDraft() {
  isSent = false;
}
