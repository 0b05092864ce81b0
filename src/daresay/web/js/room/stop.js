/** Stop clears the screen at once, and reaches the server whenever it can. */

import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { speak } from "../stage/sound.js";
import { closeSheets } from "./sheet.js";
import { code, state } from "./state.js";

const KEY = `stop:${code}`;

/** It outlasts the page, so that a reload cannot bring the card back. */
let isPending = recall(KEY) === true;

export const stopOffer = () => state.tools.find((tool) => tool.group === "stop");

/** @param {boolean} pending */
export function setStopping(pending) {
  isPending = pending;
  remember(KEY, pending || null);
  byId("stopped").hidden = !pending;
  if (!pending) return;
  for (const part of ["inside", "outside"]) byId(part).hidden = true;
  closeSheets();
  speak("");
}

/** The stop that the server has yet to hear of, if there is one. */
export function unsentStop() {
  if (isPending) setStopping(Boolean(stopOffer()));
  return isPending && stopOffer();
}
