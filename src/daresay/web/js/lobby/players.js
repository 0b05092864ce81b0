/** Who is in, as pawns, in the lobby and in the menu. A tap on one opens what can be done about them. */

import { h, icon } from "../lib/dom.js";
import { list, say, sayCount } from "../lib/sentences.js";
import { act } from "../room/act.js";
import { opener, openForm, smallControl } from "../room/controls.js";
import { openSheet } from "../room/sheet.js";
import { everyone, offersAt, state } from "../room/state.js";
import { flourish } from "../stage/animation.js";
import { COLOURS, PAWNS, pawn, STYLE_NAMES } from "../stage/pawns.js";
import { play } from "../stage/sound.js";
import { invitation } from "./invitation.js";

/** @import { Guest } from "../room/state.js" */
/** @import { Offer } from "../room/types.js" */

const ADD = "M12 5v14M5 12h14";
const TEAMS =
  "M7 6a3 3 0 1 0 0 6 3 3 0 0 0 0-6M2 19c1-5 9-5 10 0M17 6a3 3 0 1 0 0 6 3 3 0 0 0 0-6M12 19c1-5 9-5 10 0";
const PHONE = "M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2M11 17h2";
const MOST_IN_A_HUDDLE = 8;
const DROP = [
  "translateY(-6rem) rotate(-25deg) scale(.2)",
  "translateY(.4rem) rotate(8deg) scale(1.3)",
  "none",
];

/** @param {string} name */
const offersAbout = (name) => offersAt("person").filter(({ about }) => about === name);
/** @param {string} name */
const named = (name) => everyone(state.room).find((person) => person.name === name);

/** @param {boolean} invites Whether the lobby leaves the invitation to a tile here. */
export function company(invites) {
  const people = everyone(state.room);
  const seats = state.room.seats.filter(({ left }) => !left);
  const huddle = h("span", { class: "huddle" }, seats.slice(0, MOST_IN_A_HUDDLE).map(pawn));
  const onclick = () => openSheet(say("Players"), () => gathering(vacancies(invites)));
  const count = sayCount("{count} person is in", "{count} people are in", people.length);
  const team = state.room.you ? state.room.seats[state.room.mine[0]] : undefined;
  const words = h("span", {}, count, team?.members && h("small", {}, team.name));
  const folded = { class: "crowd button", "aria-haspopup": "dialog", onclick };
  return [gathering(vacancies(invites)), h("button", folded, !state.room.discreet && huddle, words)];
}

/** @param {boolean} invites */
export function vacancies(invites) {
  /** @type {(picture: string, title: string, onclick: () => void) => HTMLElement} */
  function vacancy(picture, title, onclick) {
    const button = h("button", { "aria-haspopup": "dialog", onclick }, icon(picture), title);
    return h("li", { key: picture, class: "vacancy" }, button);
  }
  const teams = () =>
    offersAt("teams").length > 0 && [
      h("div", { class: "buttons" }, offersAt("teams").map(smallControl)),
      gathering(),
    ];
  const [add] = offersAt("add");
  const [byTeams, byPhones] = [say("Teams"), say("Invite phones")];
  return [
    add && vacancy(ADD, add.label, () => openForm(add)),
    offersAt("teams").length > 0 && vacancy(TEAMS, byTeams, () => openSheet(byTeams, teams)),
    invites && vacancy(PHONE, byPhones, () => openSheet(byPhones, invitation)),
  ].filter(Boolean);
}

/** @param {import("../lib/dom.js").Child[]} more Tiles to put after the players'. */
export function gathering(more = []) {
  const { seats } = state.room;
  /** @type {(title: string, belongs: (seat: number | null) => boolean, after?: typeof more) => HTMLElement} */
  function group(title, belongs, after = []) {
    const people = everyone(state.room).filter(({ seat }) => belongs(seat));
    const hidden = !people.length && !after.length;
    const attributes = { key: title, class: title && "team", "--size": people.length, hidden };
    return h("section", attributes, title && h("h3", {}, title), h("ul", {}, people.map(tile), after));
  }
  const seated = seats.some((seat) => seat.members)
    ? [seats.map(({ name }, team) => group(name, (seat) => seat === team)), group("", () => false, more)]
    : group("", (seat) => seat !== null, more);
  const audience = state.room.audience?.length ? group(say("Audience"), (seat) => seat === null) : null;
  return h("div", { class: "gathering" }, seated, audience);
}

/** @param {Guest} person */
function tile(person) {
  const { name } = person;
  const points = state.room.standings?.find((each) => each.name === name)?.points ?? 0;
  const notes = [
    name === hostsName() && say("host"),
    Boolean(person.elsewhere) && say("elsewhere"),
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
    const controls = now ? offersAbout(name).map((offer) => personControl(offer, now)) : [];
    const whence = now?.elsewhere && h("p", {}, say("Came in by the link for guests elsewhere."));
    return controls.length > 0 && [whence, h("div", { class: "buttons" }, controls)];
  }
  const inside = offersAbout(name).length
    ? h("button", { "aria-haspopup": "dialog", onclick: () => openSheet(name, view) }, face)
    : h("div", {}, face);
  return h("li", { key: name, class: !person.here && "away", onarrive: welcome }, inside);
}

/** All who share the host's screen have its tools. The first stands for them, if anyone is on another. */
function hostsName() {
  const people = everyone(state.room);
  const isOneScreen = !state.room.you && people.every(({ host }) => host);
  return isOneScreen ? null : people.find(({ host }) => host)?.name;
}

/** @type {(tile: Element, top: Element) => void} */
function welcome(tile, top) {
  if (top.querySelector(".gathering") || top.matches(".gathering")) return; // they were here already
  flourish(tile, { transform: DROP, opacity: [0, 1, 1] }, 650);
  play("chip");
}

/** @param {Guest} person A guest, in the lobby on their own phone. Leaving is in the menu. */
export function ownControls(person) {
  const offers = offersAbout(person.name).filter(({ group }) => group !== "leave");
  return offers.map((offer) => {
    const view = () => {
      const now = named(person.name);
      return now && personControl(offer, now);
    };
    return offer.group === "mark"
      ? opener(offer.label, () => openSheet(offer.label, view))
      : personControl(offer, person);
  });
}

/** @type {(offer: Offer, person: Guest) => HTMLElement} */
function personControl(offer, person) {
  if (offer.group === "mark") return switches(offer, person);
  return offer.group === "style"
    ? opener(offer.label, () => chooseStyle(offer, person))
    : smallControl(offer);
}

/** @type {(offer: Offer, person: Guest) => HTMLElement} */
function switches({ id, label }, { child, reads }) {
  /** @type {(words: string, meaning: string, on: boolean, answers: Record<string, boolean>) => HTMLElement} */
  function toggle(words, meaning, on, answers) {
    /** @param {Event} event */
    function onclick(event) {
      event.preventDefault(); // it shows what the server has saved
      act(id, answers);
    }
    const box = h("input", { type: "checkbox", ".checked": on, onclick });
    return h("label", { class: "choice" }, box, h("span", {}, words, h("small", {}, meaning)));
  }
  return h(
    "div",
    { class: "marks choices", role: "group", "aria-label": label },
    toggle(say("Child"), say("Gets only the Kids cards"), child, { child: !child }),
    toggle(say("Doesn’t read"), say("Gets pictures, and the choices read aloud"), !reads, { reads: !reads }),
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
