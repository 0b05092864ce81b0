/** An app on the iOS home screen cannot download. There a link to a file opens the share sheet, which can save it. */

import { h } from "./dom.js";
import { say } from "./sentences.js";

/** @param {File} file */
export async function share(file) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    const { name } = /** @type {Error} */ (error);
    // The sheet opens only just after a tap, and the file may have taken longer.
    if (name === "NotAllowedError") ask(file.name, say("Save the file"), () => share(file));
    else if (name !== "AbortError")
      ask(say("The file could not be saved ({cause}).", { cause: name }), say("OK"));
  }
}

/** @param {HTMLAnchorElement} link */
export async function shareLinked({ href, download }) {
  const [, type, letters] = href.match(/^data:(.*);base64,(.*)/) ?? []; // which no page may fetch
  if (type)
    return share(
      new File([Uint8Array.from(atob(letters), (each) => each.charCodeAt(0))], download, { type }),
    );
  const response = await fetch(href).catch(() => null);
  if (response?.ok) await share(await fileIn(response));
  else location.assign(href); // its page says why
}

/** @param {Response} response Of `download` in routing.py. */
export async function fileIn(response) {
  const name = decodeURIComponent(response.headers.get("Content-Disposition")?.split("'").pop() ?? "");
  const body = await response.blob();
  return new File([body], name, { type: body.type.split(";")[0] });
}

/** @type {(words: string, label: string, onclick?: () => void) => void} */
function ask(words, label, onclick) {
  const button = h("button", { class: "button main", onclick }, label);
  const form = h("form", { method: "dialog", class: "stack" }, h("p", {}, words), button);
  const dialog = h("dialog", { class: "panel ready-file", onclose: () => dialog.remove() }, form);
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
}
