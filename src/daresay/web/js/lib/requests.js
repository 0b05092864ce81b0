/** Asking the server over HTTP. */

import { say } from "./sentences.js";

export const root = document.documentElement.dataset.root ?? "";
export const isPocket = "pocket" in document.documentElement.dataset;
/** Whether this page came through the tunnel, where there is nothing but its room. */
export const isElsewhere = "elsewhere" in document.documentElement.dataset;
/** Only iOS has `standalone`, and only HTTPS has `share`. */
export const cannotDownload = "standalone" in navigator && Boolean(navigator.standalone && navigator.share);

/** The server said no, and `message` says why in a plain sentence. */
export class Refused extends Error {
  constructor(code = "", message = "") {
    super(message);
    this.code = code;
  }
}

/** @param {unknown} error Thrown on, unless it is a refusal. */
export function reasonOf(error) {
  if (error instanceof Refused) return error.message;
  throw error;
}

/**
 * @param {string} path
 * @param {object | Blob} [body] Sent as it is if it is a file, and otherwise as JSON.
 * @returns {Promise<any>}
 */
export async function ask(path, body, method = "POST") {
  let response;
  let answer;
  try {
    response = await fetch(`${root}/api/${path}`, {
      method,
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    answer = await response.json();
  } catch {
    throw new Refused(
      "unreachable",
      isPocket
        ? say("Daresay could not start. Close it, and open it again.")
        : isElsewhere
          ? say("Daresay cannot be reached. If this lasts, ask the host for a new link.")
          : say("Daresay cannot be reached. Is it running, and are you on its Wi-Fi?"),
    );
  }
  if (!response.ok) throw new Refused(answer.code, answer.message);
  return answer;
}

/**
 * Runs `work` when a form is sent, one at a time, and shows a refusal in the form's alert.
 * @param {HTMLFormElement} form
 * @param {(button: HTMLButtonElement | null) => Promise<void>} work
 */
export function onSubmit(form, work) {
  let busy = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    const alert = /** @type {HTMLElement} */ (form.querySelector("[role=alert]"));
    alert.textContent = "";
    const button = event.submitter instanceof HTMLButtonElement ? event.submitter : null;
    busy = true;
    button?.setAttribute("aria-busy", "true");
    await work(button)
      .catch((error) => alert.replaceChildren(reasonOf(error)))
      .finally(() => {
        busy = false;
        button?.removeAttribute("aria-busy");
      });
  });
}
