/** What can be done about one person: their pawn, name, place, switches and leaving. */

import { smallControl } from "./controls.js";
import { h } from "./dom.js";
import { COLOURS, PAWNS, pawn, STYLE_NAMES } from "./pawns.js";
import { say } from "./say.js";
import { openSheet } from "./sheet.js";

/** @import { Guest } from "./people.js" */
/** @import { Act, Offer, Person, Room, Seat } from "./types.js" */

const GROUPS = ["style", "person", "remove", "mark"];

/**
 * @param {string} name
 * @param {Room} room
 */
export function toolsAbout(name, room) {
  return GROUPS.flatMap((group) => room.tools.filter((tool) => tool.group === group && tool.about === name));
}

/**
 * @param {Guest} person
 * @param {Room} room
 * @param {Act} act
 */
export function personControls(person, room, act) {
  return toolsAbout(person.name, room).map((tool) => {
    if (tool.group === "mark") return switches(tool, person, act);
    if (tool.group !== "style") return smallControl(tool, act);
    const onclick = () => chooseStyle(tool.id, room.seats[person.seat ?? 0], room, act);
    return h("button", { class: "button small", "aria-haspopup": "dialog", onclick }, tool.label);
  });
}

/**
 * @param {Offer} mark
 * @param {Person} person
 * @param {Act} act
 */
function switches(mark, person, act) {
  /** @type {(words: string, on: boolean, answers: Record<string, boolean>) => HTMLElement} */
  const toggle = (words, on, answers) => {
    /** @param {Event} event */
    const onclick = (event) => {
      event.preventDefault(); // it shows what the server has saved
      act(mark.id, answers);
    };
    return h("label", { class: "switch" }, h("input", { type: "checkbox", checked: on, onclick }), words);
  };
  return h(
    "div",
    { class: "marks", role: "group", "aria-label": mark.label },
    toggle(say("Child"), person.child, { child: !person.child }),
    toggle(say("Doesn’t read"), !person.reads, { reads: !person.reads }),
  );
}

/**
 * @param {string} id
 * @param {Seat} seat
 * @param {Room} room
 * @param {Act} act
 */
function chooseStyle(id, seat, room, act) {
  const others = room.seats.filter((other) => other !== seat && !other.left);
  const chosen = { colour: seat.colour, pawn: seat.pawn };
  /**
   * @param {"colour" | "pawn"} name
   * @param {Record<string, string>} all
   */
  const choices = (name, all) =>
    h(
      "fieldset",
      { class: "swatches" },
      h("legend", {}, name === "colour" ? say("Colour") : say("Pawn")),
      Object.keys(all).map((value) =>
        h(
          "label",
          {},
          h("input", {
            type: "radio",
            name,
            "aria-label": STYLE_NAMES[value],
            checked: value === seat[name],
            disabled:
              others.length < Object.keys(all).length && others.some((other) => other[name] === value),
            onchange: () => Object.assign(chosen, { [name]: value }),
          }),
          pawn({ ...seat, colour: "white", [name]: value }),
        ),
      ),
    );
  const done = () => {
    sheet.close();
    act(id, chosen);
  };
  const sheet = openSheet(
    say("{name}’s pawn", { name: seat.name }),
    choices("colour", COLOURS),
    choices("pawn", PAWNS),
    h("button", { class: "button main", onclick: done }, say("That’s me")),
  );
}
