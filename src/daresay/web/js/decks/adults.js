/** Whether this tab has confirmed that it may be shown cards for adults. */

import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

const LEVELS = (byId("library").dataset.adultLevels ?? "").split(" ");

let confirmed = Boolean(recall("adult", "sessionStorage"));

export const isConfirmed = () => confirmed;

export function confirmAge() {
  confirmed = true;
  remember("adult", true, "sessionStorage");
}

/** @param {import("./upload.js").Entry} entry */
export function isCovered({ fields }) {
  return !confirmed && Boolean(fields.text) && LEVELS.includes(fields.level?.toLowerCase());
}
