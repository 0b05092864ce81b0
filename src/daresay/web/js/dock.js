/** The place under the thumb: what to do now, and the buttons that do it. */

import { control, smallControl } from "./controls.js";
import { byId, h, redraw } from "./dom.js";
import { keepDraft } from "./drafts.js";
import { cover } from "./games.js";
import { everyone } from "./people.js";
import { language, list, say } from "./say.js";
import { openSheet } from "./sheet.js";

/** @import { Act, Offer, Screen, State } from "./types.js" */

const STILL_TYPING = 1500;

let owesFocus = false;
let typedAt = -STILL_TYPING;

addEventListener("keydown", ({ key }) => {
  if (key === "Enter") typedAt = -STILL_TYPING;
  else if (key?.trim().length === 1) typedAt = performance.now();
});

/**
 * @param {State} state
 * @param {(group: string) => boolean} wanted
 */
export function toolsIn(state, wanted) {
  return [...state.tools, ...state.room.tools].filter((tool) => wanted(tool.group ?? ""));
}

/**
 * @param {State} state
 * @param {Act} act
 * @param {Screen | null} screen
 */
export function drawDock(state, act, screen) {
  const picture = screen?.picture;
  byId("prompt").textContent = state.view.prompt;
  const away = state.actions.length
    ? []
    : state.view.awaited.map((seat) => state.room.seats[seat]).filter((seat) => !seat.here);
  const absent = everyone(state.room).flatMap((person) => (person.here ? [] : [person.name]));
  // On a team, the one who is awaited may be away while the others are here.
  const isStuck = toolsIn(state, (group) => group === "away").some(({ about }) =>
    absent.includes(about ?? ""),
  );
  byId("away").textContent = away.length
    ? say("Away: {names}", { names: away.length > 4 ? away.length : list(away.map((seat) => seat.name)) })
    : "";
  byId("dock").classList.toggle("yours", state.actions.length > 0);
  redraw(byId("secret"), state.view.secret, () => screen?.secret?.(state));

  const many = state.actions.filter((action) => action.group === "many");
  many.sort((one, other) => one.label.localeCompare(other.label, language, { numeric: true }));
  const actions = [...state.actions.filter(({ group }) => group !== "ask" && group !== "many"), ...many];
  const main = toolsIn(state, (group) => group === "main");
  const wasTyping = byId("actions").querySelector("input:not([type]):focus");
  const changed = redraw(byId("actions"), [actions, main], () => [
    main.map((tool) => withDraft(tool, control(tool, act))),
    actions.map((action) => control(action, act, { isAction: true, picture, className: action.group })),
  ]);
  byId("actions").classList.toggle("crowded", actions.length > 3);
  byId("actions").classList.toggle("with-form", byId("actions").querySelector("form") !== null);

  drawAsks(state, act);
  drawWhatNext(state, act);
  drawMinor(state, act, picture, away.length > 0 || (isStuck && !state.actions.length));
  if (!changed) return;
  const box = wasTyping && byId("actions").querySelector("input:not([type])");
  if (box instanceof HTMLElement) box.focus();
  else if (!wasTyping) focusDecision();
}

/** @param {boolean} early Whether the stage has yet to show what the dock is about. */
export function setEarly(early) {
  byId("dock").classList.toggle("early", early);
  if (!early && owesFocus) focusDecision();
}

/**
 * @param {Offer} tool
 * @param {HTMLElement} element
 */
function withDraft(tool, element) {
  const text = tool.blanks?.find((blank) => blank.takes === "text");
  if (text && element instanceof HTMLFormElement) keepDraft(element, text.question);
  return element;
}

/**
 * At the end of a game, the host chooses the next.
 * @param {State} state
 * @param {Act} act
 */
function drawWhatNext(state, act) {
  const { game, standings, champions } = state.room;
  // Choosing this game again is "Play again".
  const tools = toolsIn(state, (group) => state.over && group === "games").filter(
    ({ id, picture }) => id === "rematch" || picture !== game,
  );
  const isAwaited = state.over && standings && !champions;
  const host = everyone(state.room).find(({ host }) => host && isAwaited);
  redraw(byId("next"), [tools, host?.name], () =>
    tools.length
      ? [
          h("h2", {}, say("What next?")),
          tools.map((tool) => control(tool, act, { picture: cover, className: tool.picture ? "" : "small" })),
        ]
      : host && h("p", { class: "quiet" }, say("{name} picks what comes next.", { name: host.name })),
  );
}

/**
 * Somebody is at the door, or wants an undo. It shows above the game and interrupts nothing.
 * @param {State} state
 * @param {Act} act
 */
function drawAsks(state, act) {
  const asks = [
    ...state.actions.filter((action) => action.group === "ask"),
    ...toolsIn(state, (g) => g === "ask"),
  ];
  redraw(byId("asks"), asks, () =>
    asks.flatMap((ask, place) => [
      ask.note && ask.note !== asks[place - 1]?.note && h("p", {}, ask.note),
      ask.blanks
        ? smallControl(ask, act)
        : control(ask, act, { className: "small", isAction: state.actions.includes(ask) }),
    ]),
  );
}

/**
 * @param {State} state
 * @param {Act} act
 * @param {Screen["picture"]} picture
 * @param {boolean} stuck Whether the table is waiting for someone who is away.
 */
function drawMinor(state, act, picture, stuck) {
  const isBusy = state.view.game && state.actions.length > 0;
  // A form can wait in the menu while there is a move to make.
  const near = toolsIn(state, (group) => group === "minor" || (stuck && group === "away")).filter(
    (tool) => !(tool.blanks && isBusy && !state.room.discreet),
  );
  const minor = near.filter(
    // Passing over someone who is here stays in the menu, where no stray tap finds it.
    (tool) =>
      tool.group === "minor" || !everyone(state.room).some(({ here, name }) => here && name === tool.about),
  );
  // Offers with one title, such as "Trade a garment", are one button that opens the rest.
  const folded = [...state.tools, ...state.room.tools].filter((tool) => tool.title);
  /** @param {string | undefined} title */
  const unfold = (title = "") => {
    const inside = folded.filter((tool) => tool.title === title);
    const whose = [...new Set(inside.map((tool) => tool.about))];
    /** @param {string | undefined} name */
    const buttons = (name) =>
      inside.filter((tool) => tool.about === name).map((tool) => control(tool, act, { picture }));
    openSheet(
      title,
      ...whose.map((name) => [
        ...(name ? [h("h3", {}, name)] : []),
        h("div", { class: "buttons" }, buttons(name)),
      ]),
    );
  };
  redraw(byId("minor"), [minor, folded], () => [
    [...new Set(folded.map((tool) => tool.title))].map((title) =>
      h(
        "button",
        { class: "button small folded", "aria-haspopup": "dialog", onclick: () => unfold(title) },
        title,
      ),
    ),
    minor.map((tool) => smallControl(tool, act)),
  ]);
}

function focusDecision() {
  owesFocus = byId("dock").classList.contains("early");
  // Someone whose box has just gone may still be typing, and a space would press the button.
  const isTyping = performance.now() - typedAt < STILL_TYPING;
  const busy = isTyping || document.querySelector("dialog[open]") || document.activeElement?.matches("input");
  // Focusing a text box would throw a phone's keyboard over the game.
  const first = byId("actions").querySelector("input[type], button");
  if (!busy && first instanceof HTMLElement) first.focus({ preventScroll: true });
}
