/** Outside the room: asking to come in, waiting, and being told why not. */

import { byId } from "../lib/dom.js";
import { ask, onSubmit, Refused } from "../lib/requests.js";
import { say } from "../lib/sentences.js";
import { closeSheets } from "./sheet.js";

/** @param {"door" | "outside" | "lock" | "inside"} wanted */
export function showPart(wanted) {
  for (const part of ["door", "outside", "lock", "inside"]) byId(part).hidden = part !== wanted;
}

/**
 * @param {string} message
 * @param {boolean} mayKnock
 */
export function showOutside(message, mayKnock = false) {
  closeSheets();
  showPart("outside");
  byId("why").textContent = message;
  byId("knock-again").hidden = !mayKnock;
}

/**
 * @param {string} code
 * @returns {Promise<string>} The new device's token.
 */
export function knock(code) {
  showPart("door");
  const name = /** @type {HTMLInputElement} */ (byId("name"));
  name.focus();
  return new Promise((letIn) => {
    onSubmit(/** @type {HTMLFormElement} */ (byId("join")), async (button) => {
      const players = button?.value === "tv" ? [] : [name.value];
      const returning = button?.value === "returning";
      if (players.length && !name.value.trim()) {
        name.focus();
        throw new Refused(
          "blank",
          returning ? say("First type the name that you were playing under.") : say("First type your name."),
        );
      }
      try {
        const { token } = await ask(`rooms/${code}/devices`, {
          players,
          returning,
          audience: button?.value === "audience",
        });
        name.value = "";
        letIn(token);
      } catch (error) {
        if (error instanceof Refused && ["name_taken", "private"].includes(error.code))
          byId("returning").classList.add("good");
        throw error;
      }
    });
  });
}
