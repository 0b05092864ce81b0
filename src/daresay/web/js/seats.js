/** The list of players, in the lobby and in the menu: choosing a pawn, adding and removing. */

import { control } from "./controls.js";
import { h, redraw } from "./dom.js";
import { COLOURS, PAWNS, pawn, STYLE_NAMES } from "./pawns.js";
import { list, say, sayCount } from "./say.js";
import { confirmFirst, openSheet } from "./sheet.js";

/** @import { Act, Offer, Room, Seat } from "./types.js" */

/**
 * @param {Act} act
 * @returns {{element: HTMLElement, draw: (room: Room) => void}}
 */
export function seatList(act) {
  const rows = h("ul", { class: "seats" });
  const adding = h("div");

  /** @param {Room} room */
  function draw(room) {
    const present = room.seats.filter((seat) => !seat.left);
    // Row by row, so that one person's change neither replays the others' arrival nor takes their focus.
    rows.classList.toggle("many", present.length > 8);
    while (rows.children.length > present.length) rows.lastElementChild?.remove();
    present.forEach((seat, index) => {
      const item = rows.children[index] ?? rows.appendChild(h("li"));
      const focus = [...item.querySelectorAll("input, button")].findIndex((each) => each.matches(":focus"));
      const others = present.map((other) => [other.colour, other.pawn]);
      const tools = room.tools.filter((tool) => tool.about === seat.name);
      if (redraw(item, [seat, tools, others], () => row(seat, room, act)))
        /** @type {HTMLElement | undefined} */ (item.querySelectorAll("input, button")[focus])?.focus();
    });
    const add = room.tools.find((tool) => tool.group === "add");
    // Drawn afresh, and so emptied, only once this device's own player has been added.
    redraw(adding, [add, room.mine.length], () => add && control(add, act, { className: "small" }));
  }
  return { element: h("div", { class: "stack" }, rows, adding), draw };
}

/**
 * @param {Seat} seat
 * @param {Room} room
 * @param {Act} act
 */
function row(seat, room, act) {
  const [style, remove, mark] = ["style", "remove", "mark"].map((group) =>
    room.tools.find((tool) => tool.group === group && tool.about === seat.name),
  );
  const notes = [
    seat.host && say("host"),
    !seat.here && say("away"),
    !mark && seat.child && say("child"),
    seat.wins > 0 && sayCount("{count} win", "{count} wins", seat.wins),
  ].filter((note) => note !== false);
  return [
    !room.discreet && pawn(seat),
    h("span", { class: "name" }, h("bdi", {}, seat.name), " ", h("small", {}, list(notes))),
    style &&
      h(
        "button",
        {
          class: "button small",
          "aria-label": style.label,
          onclick: () => chooseStyle(style.id, seat, room, act),
        },
        say("Pawn"),
      ),
    remove &&
      h(
        "button",
        {
          class: "button small square",
          "aria-label": remove.label,
          "data-tool": remove.id,
          onclick: () => confirmFirst(remove, remove.label, () => act(remove.id)),
        },
        "×",
      ),
    mark && switches(mark, seat, act),
  ];
}

/**
 * @param {Offer} mark
 * @param {Seat} seat
 * @param {Act} act
 */
function switches(mark, seat, act) {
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
    toggle(say("Child"), seat.child, { child: !seat.child }),
    toggle(say("Doesn’t read"), !seat.reads, { reads: !seat.reads }),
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
