/** Who is in, as pawns, in the lobby and in the menu. A tap on one opens what can be done about them. */

import { h } from "../lib/dom.js";
import { isPocket } from "../lib/requests.js";
import { list, say, sayCount } from "../lib/sentences.js";
import { act } from "../room/act.js";
import { opener, smallControl } from "../room/controls.js";
import { openSheet } from "../room/sheet.js";
import { everyone, offersAt, state } from "../room/state.js";
import { flourish } from "../stage/animation.js";
import { COLOURS, PAWNS, pawn, STYLE_NAMES } from "../stage/pawns.js";
import { play } from "../stage/sound.js";

/** @import { Guest } from "../room/state.js" */
/** @import { Offer } from "../room/types.js" */

const DROP = [
  "translateY(-6rem) rotate(-25deg) scale(.2)",
  "translateY(.4rem) rotate(8deg) scale(1.3)",
  "none",
];

/** @param {string} name */
const offersAbout = (name) => offersAt("person").filter(({ about }) => about === name);
/** @param {string} name */
const named = (name) => everyone(state.room).find((person) => person.name === name);

export function gathering() {
  const { seats } = state.room;
  /** @type {(title: string, belongs: (seat: number | null) => boolean) => HTMLElement} */
  function group(title, belongs) {
    const people = everyone(state.room).filter(({ seat }) => belongs(seat));
    const attributes = {
      key: title,
      class: title && "team",
      "--size": people.length,
      hidden: !people.length,
    };
    return h("section", attributes, title && h("h3", {}, title), h("ul", {}, people.map(tile)));
  }
  const seated = seats.some((seat) => seat.members)
    ? seats.map(({ name }, team) => group(name, (seat) => seat === team))
    : group("", (seat) => seat !== null);
  const audience = state.room.audience?.length ? group(say("Audience"), (seat) => seat === null) : null;
  return h("div", { class: "gathering" }, seated, audience);
}

/** @param {Guest} person */
function tile(person) {
  const { name } = person;
  const points = state.room.standings?.find((each) => each.name === name)?.points ?? 0;
  const notes = [
    person.host && !isPocket && say("host"),
    !person.here && say("away"),
    person.child && say("child"),
    points > 0 && sayCount("{count} point", "{count} points", points),
  ].filter((note) => note !== false);
  const face = [
    !state.room.discreet && pawn(person),
    h("bdi", { "--letters": name.length }, name),
    h("small", {}, list(notes)),
  ];
  function view() {
    const now = named(name);
    return now && offersAbout(name).length > 0 && h("div", { class: "buttons" }, personControls(now));
  }
  const inside = offersAbout(name).length
    ? h("button", { "aria-haspopup": "dialog", onclick: () => openSheet(name, view) }, face)
    : h("div", {}, face);
  return h("li", { key: name, class: !person.here && "away", onarrive: welcome }, inside);
}

/** @type {(tile: Element, top: Element) => void} */
function welcome(tile, top) {
  if (top.querySelector(".gathering") || top.matches(".gathering")) return; // they were here already
  flourish(tile, { transform: DROP, opacity: [0, 1, 1] }, 650);
  play("chip");
}

/** @param {Guest} person */
export function personControls(person) {
  return offersAbout(person.name).map((offer) => {
    if (offer.group === "mark") return switches(offer, person);
    return offer.group === "style"
      ? opener(offer.label, () => chooseStyle(offer, person))
      : smallControl(offer);
  });
}

/** @type {(offer: Offer, person: Guest) => HTMLElement} */
function switches({ id, label }, { child, reads }) {
  /** @type {(words: string, on: boolean, answers: Record<string, boolean>) => HTMLElement} */
  function toggle(words, on, answers) {
    /** @param {Event} event */
    function onclick(event) {
      event.preventDefault(); // it shows what the server has saved
      act(id, answers);
    }
    return h("label", { class: "switch" }, h("input", { type: "checkbox", ".checked": on, onclick }), words);
  }
  return h(
    "div",
    { class: "marks", role: "group", "aria-label": label },
    toggle(say("Child"), child, { child: !child }),
    toggle(say("Doesn’t read"), !reads, { reads: !reads }),
  );
}

/** @type {(offer: Offer, person: Guest) => void} */
function chooseStyle({ id }, person) {
  const chosen = { colour: person.colour, pawn: person.pawn };
  /** @type {(name: "colour" | "pawn", legend: string, values: string[]) => HTMLElement} */
  function swatches(name, legend, values) {
    const others = state.room.seats.filter(({ left }, seat) => !left && seat !== named(person.name)?.seat);
    const labels = values.map((value) => {
      const input = h("input", {
        type: "radio",
        name,
        "aria-label": STYLE_NAMES[value],
        checked: value === chosen[name],
        disabled: others.length < values.length && others.some((other) => other[name] === value),
        onchange: () => Object.assign(chosen, { [name]: value }),
      });
      return h("label", {}, input, pawn({ ...person, colour: "white", [name]: value }));
    });
    return h("fieldset", { class: "swatches" }, h("legend", {}, legend), labels);
  }
  const title = say("{name}’s pawn", { name: state.room.seats[person.seat ?? 0].name });
  openSheet(
    title,
    (close) =>
      offersAbout(person.name).some((offer) => offer.id === id) && [
        swatches("colour", say("Colour"), Object.keys(COLOURS)),
        swatches("pawn", say("Pawn"), Object.keys(PAWNS)),
        h("button", { class: "button main", onclick: () => act(id, chosen, close) }, say("That’s me")),
      ],
  );
}
