/** What a screen reader is told, as it happens. */

import { byId, h } from "../lib/dom.js";

const KEPT = 4;

/** @param {(string | false | undefined)[]} lines */
export function announce(...lines) {
  const words = lines.filter(Boolean).join(" ");
  if (!words) return;
  const log = byId("announcer");
  log.append(h("p", {}, words));
  while (log.children.length > KEPT) log.children[0].remove();
}
