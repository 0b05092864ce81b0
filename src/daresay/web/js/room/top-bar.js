/** The top of the room: Stop, undo, the sound switch and the menu. */

import { byId, h, icon, inputs, patch, smallButton, squareButton } from "../lib/dom.js";
import { isElsewhere, isPocket, reasonOf, root } from "../lib/requests.js";
import { say } from "../lib/sentences.js";
import { recall, remember } from "../lib/storage.js";
import { guestsElsewhere } from "../lobby/elsewhere.js";
import { askForCards, invitation } from "../lobby/invitation.js";
import { gathering, vacancies } from "../lobby/players.js";
import { locked, sound, speak, unlock, unlockVoice } from "../stage/sound.js";
import { device, toast } from "./act.js";
import { control, opener, smallControl } from "./controls.js";
import { openSheet } from "./sheet.js";
import { code, offersAt, state } from "./state.js";

const HORN = "M4 9v6h4l5 4V5L8 9z";
const LOUD = `${HORN}M16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12`;
const MUTED = `${HORN}M17 9.5l5 5m0-5l-5 5`;
const UNDO = "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3";
const MENU = "M4 6h16M4 12h16M4 18h16";

export function startSound() {
  // A private game starts silent every time, whatever was chosen before.
  // Guests elsewhere are often on a call, where every phone would be heard.
  sound.on = !state.room.discreet && !(recall("muted") ?? isElsewhere);
  if (navigator.userActivation?.hasBeenActive) unlock();
  for (const touch of ["click", "keyup"]) {
    addEventListener(touch, () => {
      unlock();
      if (byId("tools") && state.room) drawBar();
    });
  }
  addEventListener("click", unlockVoice);
}

export function drawBar() {
  sound.speaker = state.room.speaker;
  const soundFace = [
    icon(sound.on ? LOUD : MUTED),
    h("span", { class: "unseen" }, say("Sound")),
    locked() && h("span", { class: "roomy" }, say("Press for sound")),
  ];
  patch(
    byId("tools"),
    offersAt("undo").map((undo) =>
      control(undo, { className: "small square wordless", picture: () => icon(UNDO) }),
    ),
    // Stop is never held back, so it stands where undo's coming and going cannot slide it under a finger.
    offersAt("stop").map((stop) => control(stop, { className: "small stop" })),
    smallButton(soundFace, toggleSound, { "aria-pressed": String(sound.on) }),
    squareButton(icon(MENU), say("Menu"), () => openSheet(say("Menu"), menu)),
  );
}

function toggleSound() {
  if (!locked()) sound.on = !sound.on;
  if (!state.room.discreet) remember("muted", !sound.on);
  speak("");
}

function menu() {
  const { room, view } = state;
  const rules = isElsewhere ? `/r/${code}/rules` : `${root}/${room.game}/rules`;
  const invites = !isPocket && !isElsewhere;
  const lines = view.history.map((line) => h("li", {}, line));
  /** @type {(words: string, href: string, target?: string) => HTMLElement} */
  const link = (words, href, target) =>
    h("a", { class: "button small", href, target, rel: isElsewhere && "opener" }, words);
  /** @param {import("../lib/dom.js").Child[]} buttons */
  const group = (...buttons) => h("div", { class: "menu buttons" }, buttons);
  const rare = [
    ...[...(view.game ? offersAt("time") : []), ...offersAt("rare")].map(smallControl),
    invites && room.standings && !room.is_tv && opener(say("Get cards in advance"), askForCards),
  ].filter(Boolean);
  return [
    guestsElsewhere(),
    group(
      offersAt("menu").map(smallControl),
      room.is_tv && link(say("Join as a player"), "?join"),
      isPocket && room.locks && saveButton(),
      rare.length === 1 && rare,
      link(say("How to play"), rules, "_blank"),
    ),
    rare.length > 1 && h("details", {}, h("summary", {}, say("More for this room")), group(rare)),
    h("h3", {}, say("Players")),
    gathering(vacancies(false)),
    languageAndSize(),
    group(
      !isElsewhere && link(say("Home (the game is saved)"), `${root}/`),
      offersAt("leave").map(smallControl),
    ),
    h("ol", { class: "lines" }, lines),
    invites && !(room.code_hidden && room.is_tv) && invitation(),
  ];
}

/** A change of language reloads the page, and what is ticked in private is stored nowhere to outlast that. */
function languageAndSize() {
  const both = /** @type {Element} */ (byId("door").querySelector(".language")?.cloneNode(true));
  const boxes = inputs(byId("actions"), "[data-private] input");
  if (boxes.every((box) => box.checked === box.defaultChecked)) return both;
  both.querySelector("[data-speak]")?.setAttribute("disabled", "");
  return [both, h("p", { class: "quiet" }, say("To change language, first confirm what you have ticked."))];
}

function saveButton() {
  const onclick = async () =>
    (await import("../../pocket/saving.js"))
      .saveToFile(`rooms/${code}/saved`, { token: device.token })
      .catch((error) => toast(reasonOf(error)));
  const words = [say("Save this game to a file"), h("small", {}, say("Anyone who has the file can read it"))];
  return smallButton(h("span", {}, words), onclick);
}
