/** The top of the room: Stop, undo, the sound switch and the menu. */

import { isPocket, root } from "./api.js";
import { control, smallControl } from "./controls.js";
import { toolsIn } from "./dock.js";
import { byId, h, icon, redraw } from "./dom.js";
import { gathering } from "./gathering.js";
import { invitation } from "./invitation.js";
import { recall, remember } from "./memory.js";
import { say } from "./say.js";
import { openSheet } from "./sheet.js";
import { locked, sound, speak, unlock, unlockVoice } from "./sound.js";

/** @import { Act, Offer, Room, State } from "./types.js" */

const HORN = "M4 9v6h4l5 4V5L8 9z";
const LOUD = `${HORN}M16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12`;
const MUTED = `${HORN}M17 9.5l5 5m0-5l-5 5`;
const UNDO = "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3";
const MENU = "M4 6h16M4 12h16M4 18h16";

/**
 * @param {Room} room
 * @param {Act} act
 * @param {() => void} saveToFile
 * @returns {(state: State) => void}
 */
export function mountBar(room, act, saveToFile) {
  // A private game starts silent every time, whatever was chosen before.
  sound.on = !room.discreet && recall("muted") !== true;
  const [undoing, stopping] = [h("div", { class: "row" }), h("div", { class: "row" })];
  const mute = h("button", { class: "button small", onclick: toggleSound });
  const menu = mountMenu(room, act, saveToFile);
  const more = h(
    "button",
    { class: "button small square", "aria-label": say("Menu"), onclick: menu.open },
    icon(MENU),
  );
  // Stop is never held back, so it stands where undo's coming and going cannot slide it under a finger.
  byId("tools").replaceChildren(undoing, stopping, mute, more);
  if (navigator.userActivation?.hasBeenActive) unlock();
  for (const touch of ["click", "keyup"]) {
    addEventListener(touch, () => {
      unlock();
      drawMute();
    });
  }
  addEventListener("click", unlockVoice);

  function toggleSound() {
    if (!locked()) sound.on = !sound.on;
    if (!room.discreet) remember("muted", !sound.on);
    speak("");
  }

  function drawMute() {
    mute.setAttribute("aria-pressed", String(sound.on));
    redraw(mute, [sound.on, locked()], () => [
      icon(sound.on ? LOUD : MUTED),
      h("span", { class: locked() ? "roomy" : "unseen" }, locked() ? say("Press for sound") : say("Sound")),
    ]);
  }

  return (state) => {
    sound.speaker = state.room.speaker;
    drawMute();
    const undo = toolsIn(state, (group) => group === "undo");
    const stop = toolsIn(state, (group) => group === "stop");
    redraw(stopping, stop, () => stop.map((tool) => control(tool, act, { className: "small stop" })));
    redraw(undoing, undo, () =>
      undo.map((tool) =>
        control(tool, act, { className: "small square wordless", picture: () => icon(UNDO) }),
      ),
    );
    menu.draw(state);
  };
}

/**
 * @param {Room} room
 * @param {Act} act
 * @param {() => void} saveToFile
 */
function mountMenu(room, act, saveToFile) {
  const tools = h("div", { class: "buttons" });
  const people = gathering(act);
  const history = h("ol", { class: "lines" });
  const rules = h("a", { class: "button small", target: "_blank" }, say("How to play"));
  let invites = false;
  const links = h(
    "div",
    { class: "buttons" },
    rules,
    room.is_tv && h("a", { class: "button small", href: "?join" }, say("Join as a player")),
    isPocket &&
      room.locks &&
      h(
        "button",
        { class: "button small", onclick: saveToFile },
        h(
          "span",
          {},
          say("Save this game to a file"),
          h("small", {}, say("Anyone who has the file can read it")),
        ),
      ),
    byId("door").querySelector(".language")?.cloneNode(true),
    h("a", { class: "button small", href: `${root}/` }, say("Home (the game is saved)")),
  );
  return {
    open: () =>
      openSheet(
        say("Menu"),
        tools,
        links,
        h("h3", {}, say("Players")),
        people.element,
        history,
        invites ? invitation() : [],
      ),
    /** @param {State} state */
    draw(state) {
      rules.href = `${root}/${state.room.game}/rules`;
      invites = !isPocket && !(state.room.code_hidden && state.room.is_tv);
      const listed = toolsIn(state, () => true).filter((tool) => isForTheMenu(tool, state.room));
      redraw(tools, listed, () => listed.map((tool) => smallControl(tool, act)));
      redraw(history, state.view.history, () => state.view.history.map((line) => h("li", {}, line)));
      people.draw(state.room);
    },
  };
}

/**
 * @param {Offer} tool
 * @param {Room} room
 */
function isForTheMenu({ group = "", blanks, about }, room) {
  if (group === "remove") return about === room.you;
  if (group === "options" || group === "minor") return Boolean(blanks) && !room.discreet;
  return ["", "away", "add"].includes(group);
}
