/** The place under the thumb: what to do now, and the buttons that do it. */

import { byId, h, patch } from "../lib/dom.js";
import { language, list, say } from "../lib/sentences.js";
import { buttonPicture, wantsPictures } from "../stage/button-pictures.js";
import { pawn } from "../stage/pawns.js";
import { control, opener, smallControl } from "./controls.js";
import { cover } from "./game-loader.js";
import { hintAtMore } from "./more-below.js";
import { openSheet } from "./sheet.js";
import { everyone, folded, offersAt, state } from "./state.js";

/** @import { Screen } from "./types.js" */

const STILL_TYPING = 1500;

const [dock, actions] = [byId("dock"), byId("actions")];
let owesFocus = false;
let typedAt = -STILL_TYPING;

hintAtMore(byId("asks"));
addEventListener("keydown", ({ key }) => {
  if (key === "Enter") typedAt = -STILL_TYPING;
  else if (key?.trim().length === 1) typedAt = performance.now();
});

/** @param {Screen} [screen] */
export function drawDock(screen) {
  const { view, room } = state;
  const isYours = state.actions.length > 0;
  const away = view.awaited.flatMap((seat) =>
    isYours || room.seats[seat].here ? [] : [room.seats[seat].name],
  );
  dock.toggleAttribute("data-yours", isYours);
  patch(byId("prompt"), view.prompt);
  patch(byId("away"), away.length > 0 && say("Away: {names}", { names: away[4] ? away.length : list(away) }));
  patch(byId("secret"), screen?.secret?.(state));
  drawActions(screen);
  patch(byId("next"), whatNext(), room.champions && !room.is_tv && keepsake());
  patch(byId("asks"), asks());
  // Whoever has a move, a game to start or choose, or a night behind them finds the rest in the menu.
  const isBusy = isYours || offersAt("options").length > 0 || offersAt("next").length > 0 || room.champions;
  const links = [...offersAt("minor"), ...(isBusy ? [] : offersAt("idle"))];
  patch(byId("minor"), folds(screen?.picture), links.map(smallControl));
  focusDecision();
}

/** @param {boolean} early Whether the stage has yet to show what the dock is about. */
export function setEarly(early) {
  // A hidden control would lose the focus. `:focus` does not find it while the window is in the background.
  for (const control of dock.querySelectorAll("input, button"))
    control.toggleAttribute("data-held", control === document.activeElement);
  dock.toggleAttribute("data-early", early);
  if (!early) focusDecision();
}

/** @param {Screen} [screen] */
function drawActions(screen) {
  const offered = offersAt("actions").sort((one, other) =>
    one.group === "many" && other.group === "many"
      ? one.label.localeCompare(other.label, language, { numeric: true })
      : 0,
  );
  const onarrive = () => (owesFocus ||= state.own);
  const isForNonReaders = wantsPictures();
  const controls = offered.map((offer) => {
    const more = { onarrive };
    const person = screen?.personOn?.(offer, state);
    if (person) {
      const { seat, about } = person;
      const className = about ? "person described" : "person";
      return control(offer, { className, picture: () => pawn(seat), about, more });
    }
    const picture = isForNonReaders && !offer.blanks ? () => buttonPicture(offer) : screen?.picture;
    return control(offer, { picture, more });
  });
  actions.toggleAttribute("data-pictures", isForNonReaders);
  if (!state.own && document.activeElement?.matches("#actions input:not([type])"))
    typedAt = performance.now();
  patch(actions, controls);
  actions.toggleAttribute("data-crowded", offered.length > 3);
  actions.toggleAttribute("data-form", Boolean(actions.querySelector("form")));
}

/** At the end of a game, the host chooses the next. */
function whatNext() {
  const { room, over } = state;
  const buttons = offersAt("next").map((offer) =>
    control(offer, { picture: cover, className: offer.picture ? "game" : "small" }),
  );
  if (buttons.length) return [h("h2", {}, say("What next?")), buttons];
  const host = over && room.standings && !room.champions && everyone(room).find(({ host }) => host);
  return host && h("p", { class: "quiet" }, say("{name} picks what comes next.", { name: host.name }));
}

function keepsake() {
  const show = async () => (await import("../stage/keepsake.js")).showKeepsake(state);
  return opener(say("A picture of the night"), show, "main");
}

/** Somebody is at the door, or wants an undo. It shows above the game and interrupts nothing. */
function asks() {
  return offersAt("asks").map((ask, place, all) => [
    ask.note !== all[place - 1]?.note && ask.note && h("p", {}, ask.note),
    smallControl(ask),
  ]);
}

/** @param {Screen["picture"]} picture */
function folds(picture) {
  /** @param {string} title */
  function view(title) {
    const inside = folded().filter(({ group }) => group === title);
    const lists = [...new Set(inside.map(({ about }) => about))].map((name) => {
      const buttons = inside
        .filter(({ about }) => about === name)
        .map((offer) => (offer.blanks ? smallControl(offer) : control(offer, { picture })));
      return [name && h("h3", {}, name), h("div", { key: name, class: "buttons" }, buttons)];
    });
    return inside.length > 0 && lists;
  }
  const titles = new Set(folded().map(({ group = "" }) => group));
  return [...titles].map((title) => opener(title, () => openSheet(title, () => view(title)), "folded"));
}

/** The focus goes on to the next decision after one's own move, or if it is on no control. */
function focusDecision() {
  const held = document.activeElement;
  if (dock.hasAttribute("data-early") || document.querySelector("dialog[open]")) return;
  if (held === byId("inside")) dock.focus({ preventScroll: true });
  const isFree = owesFocus || held?.matches("body, #inside, #dock");
  owesFocus = false;
  // Someone whose box has just gone may still be typing, and a space would press the button.
  if (!isFree || performance.now() - typedAt < STILL_TYPING) return;
  // Focusing a text box would throw a phone's keyboard over the game.
  /** @type {HTMLElement | null} */ (actions.querySelector("input[type], button"))?.focus({
    preventScroll: true,
  });
}
