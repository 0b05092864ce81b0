/** Who is in, as pawns, in the lobby and in the menu. A tap on one opens what can be done about them. */

import { isPocket } from "./api.js";
import { h, redrawInFocus } from "./dom.js";
import { pawn } from "./pawns.js";
import { everyone } from "./people.js";
import { personControls, toolsAbout } from "./person.js";
import { list, say, sayCount } from "./say.js";
import { openSheet } from "./sheet.js";
import { flourish } from "./show.js";
import { play } from "./sound.js";

/** @import { Guest } from "./people.js" */
/** @import { Act, Room } from "./types.js" */

const ARRIVAL = {
  transform: [
    "translateY(-6rem) rotate(-25deg) scale(.2)",
    "translateY(.4rem) rotate(8deg) scale(1.3)",
    "none",
  ],
  opacity: [0, 1, 1],
};

/**
 * @param {Act} act
 * @returns {{element: HTMLElement, draw: (room: Room) => void}}
 */
export function gathering(act) {
  const element = h("div", { class: "gathering" });
  /** @type {Room} */
  let room;
  /** @type {string[] | null} */
  let known = null;
  /** @type {{name: string, sheet: HTMLDialogElement, controls: HTMLElement} | null} */
  let opened = null;

  /** @param {string} name */
  function open(name) {
    const controls = h("div", { class: "buttons" });
    opened = { name, controls, sheet: openSheet(name, controls) };
    drawOpened();
  }

  function drawOpened() {
    if (!opened?.sheet.open) return;
    const { name, sheet, controls } = opened;
    const person = everyone(room).find((each) => each.name === name);
    if (!person || !toolsAbout(name, room).length) return sheet.close();
    redrawInFocus(controls, [room.seats, person, toolsAbout(name, room)], () =>
      personControls(person, room, act),
    );
  }

  /** @param {Guest} person */
  function tile(person) {
    const points = room.standings?.find(({ name }) => name === person.name)?.points ?? 0;
    const notes = [
      person.host && !isPocket && say("host"),
      !person.here && say("away"),
      person.child && say("child"),
      points > 0 && sayCount("{count} point", "{count} points", points),
    ].filter((note) => note !== false);
    const face = [
      !room.discreet && pawn(person),
      h("bdi", { "--letters": person.name.length }, person.name),
      h("small", {}, list(notes)),
    ];
    const inside = toolsAbout(person.name, room).length
      ? h("button", { "aria-haspopup": "dialog", onclick: () => open(person.name) }, face)
      : h("div", {}, face);
    const item = h("li", { class: !person.here && "away" }, inside);
    if (known && !known.includes(person.name) && element.isConnected) {
      flourish(inside, ARRIVAL, 650);
      play("chip");
    }
    return item;
  }

  /**
   * @param {string} title
   * @param {Guest[]} people
   */
  function group(title, people) {
    return (
      people.length > 0 &&
      h(
        "section",
        { class: title && "team", "--size": people.length },
        title && h("h3", {}, title),
        h("ul", {}, people.map(tile)),
      )
    );
  }

  /** @param {Room} latest */
  function draw(latest) {
    room = latest;
    const people = everyone(room);
    const at = (/** @type {number | null} */ seat) => people.filter((person) => person.seat === seat);
    const inTeams = room.seats.some((seat) => seat.members);
    const served = people.map(({ name }) => toolsAbout(name, room).length > 0);
    redrawInFocus(element, [room.seats, room.audience, room.standings, served], () => [
      inTeams
        ? room.seats.map(({ name }, seat) => group(name, at(seat)))
        : group(
            "",
            people.filter(({ seat }) => seat !== null),
          ),
      group(say("Audience"), at(null)),
    ]);
    known = people.map(({ name }) => name);
    drawOpened();
  }

  return { element, draw };
}
