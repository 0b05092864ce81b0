/** After Dark on a screen: draws a state, and acts out each event. */

import { byId, h, icon, patch, withElements, written } from "../../js/lib/dom.js";
import { say } from "../../js/lib/sentences.js";
import { hintAtMore } from "../../js/room/more-below.js";
import { flip } from "../../js/stage/animation.js";
import { words } from "../../js/stage/card-text.js";
import { countdown } from "../../js/stage/countdown.js";
import { PAWNS } from "../../js/stage/pawns.js";
import { framed, recollections } from "./ending.js";
import { makeWardrobes, PICTURES } from "./wardrobe.js";
import { makeWheel, nameOf } from "./wheel.js";

/** @import { GameModule, Screen } from "../../js/room/types.js" */
/** @import { Card, State } from "./types.js" */

const FLAME = "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 3-6 1 1 1 2 2 2 1-3 0-6 2-9z";
/** How many flames stand beside each level. @type {Record<string, number>} */
const HEAT = { sweet: 1, flirty: 2, steamy: 3 };

/** @type {GameModule["mount"]} */
export function mount({ stage, side, backdrop }) {
  const wheel = makeWheel(backdrop.wheel);
  const wardrobes = makeWardrobes(side, backdrop);
  const wheelPlace = h("div", { class: "wheel-place" }, wheel.element);
  /** @type {string | undefined} */
  let step;

  /** @param {State} state */
  function draw(state) {
    const { game, secret } = state.view;
    const card = secret?.card ?? game.card;
    Object.assign(byId("inside").dataset, {
      phase: game.phase,
      pick: game.pick ?? "",
      // With clothes on there is no form to make room for.
      step: game.clothes_on && secret?.step === "wardrobe" ? "" : (secret?.step ?? ""),
    });
    wardrobes.draw(state);
    wheel.label(game.clothes_on);
    if (secret?.step !== step) scrollTo(0, 0);
    step = secret?.step;
    wheelPlace.hidden = game.phase !== "choosing";
    wheelPlace.classList.toggle("resting", game.pick === "truth" || game.pick === "dare");
    const scene = card ? face(card, state) : interlude(state);
    patch(stage, wheelPlace, scene && h("div", { class: "scene" }, scene));
  }

  /** @type {Screen["play"]} */
  async function play(event, state, show) {
    const clothesOn = state.view.game.clothes_on;
    /** @type {(tokens: number, from: Element, to: Element) => Promise<void>} */
    const pass = async (tokens, from, to) => {
      const pieces = Array.from({ length: Math.min(tokens, 9) }, () => h("i", { class: "token" }));
      await Promise.all(pieces.map((piece, index) => show.fly(piece, from, to, index * 120)));
      if (tokens) show.sound("chip");
    };
    /** @type {(words: string, duration: number) => Promise<void>} */
    const stamp = (words, duration) =>
      show.flash(stage, h("div", { class: "stamp" }, h("b", {}, words)), duration);
    switch (event.event) {
      case "Spun":
        show.sound("rattle");
        await wheel.spin(event.slice, show);
        show.sound("bell");
        return stamp(nameOf(backdrop.wheel[event.slice], clothesOn), 550);
      case "PenaltySettled":
        return stamp(event.counts ? say("The penalty counts") : say("No penalty"), 1400);
      case "Paid":
        return pass(event.tokens, wardrobes.tokensOf(event.seat), wardrobes.tokensOf(1 - event.seat));
      case "Removed":
        await show.fly(
          h("span", { class: "shed" }, wardrobes.picture(event.garment, clothesOn)),
          wardrobes.garmentsOf(event.seat),
          stage,
        );
        return pass(event.tokens, stage, wardrobes.tokensOf(event.seat));
      case "Ended":
        return show.sound("bell");
    }
  }

  return {
    draw,
    play,
    card({ view: { game, secret } }) {
      const text = secret?.card?.text ?? secret?.proposed_penalty ?? game.card?.text;
      return text ? { text, secret: Boolean(secret), language: game.card?.language ?? undefined } : null;
    },
    secret: ({ view: { secret } }) => (secret?.words ? framed(say("Your secret"), secret.words) : null),
    picture: (name) => (PICTURES[name] ? icon(PICTURES[name]) : flames(HEAT[name])),
  };
}

function flames(length = 0) {
  const row = Array.from({ length }, () => icon(FLAME));
  return length ? h("span", { class: "flames" }, row) : null;
}

/** @type {(card: Card, state: State) => HTMLElement} */
function face(card, { view: { game }, since }) {
  const { text } = card;
  const doer = game.players[card.kind === "truth" ? game.mover : 1 - game.mover];
  const whose = { card: h("b", {}, nameOf(card)), name: h("bdi", {}, doer.name) };
  return h(
    "article",
    { key: `${card.kind} ${text}`, class: `card stack ${text ? "" : "back"}`, onarrive: flip },
    h("h2", {}, withElements(say("{card} for {name}"), whose)),
    text
      ? words(text, card.language)
      : [icon(PAWNS.moon, "moon"), h("p", {}, say("Private until it is announced"))],
    game.phase === "doing" && card.seconds ? countdown(card.seconds, since) : null,
  );
}

/**
 * What stands in place of a card.
 * @param {State} state
 */
function interlude({ view: { game, secret, prompt }, actions }) {
  const look = { class: "interlude stack", "data-over": game.phase === "over", tabindex: 0, role: "group" };
  /** @type {(title: string, line: string, ...rest: import("../../js/lib/dom.js").Child[]) => HTMLElement} */
  const note = (title, line, ...rest) => {
    const parts = [icon(PAWNS.moon, "moon"), h("h2", {}, title), line && h("p", {}, line), rest];
    return h("div", { key: title, ...look, "aria-label": title, onarrive: hintAtMore }, parts);
  };
  /** @param {string | null} [text] */
  const penalty = (text) => text && framed(say("The penalty"), written("span", text));
  switch (game.phase) {
    case "preparing": {
      const proposed = penalty(secret?.proposed_penalty);
      const sealed = secret?.sealed && written("p", secret.sealed, { class: "penalty sealed" });
      if (sealed) return note(say("Sealed for you last time"), "", sealed, proposed);
      if (proposed) return note(say("Only if you both agree"), "", proposed);
      if (secret)
        return note(say("Adults only"), say("Answer for yourself. Either of you can stop at any moment."));
      if (actions.length)
        return note(say("Pass the phone"), say("Each of you sets your own limits, unseen."));
      return note(say("You’re ready"), say("The game begins when you both are."));
    }
    case "stripping":
      return note(
        nameOf({ kind: "strip", times: 1 }, game.clothes_on),
        game.clothes_on ? say("Clothes stay on: give up a counter.") : say("Your choice. It earns no token."),
      );
    case "no_card":
      return note(say("No card for that"), say("Your limits stay as they are."));
    case "over": {
      const title =
        game.loser === undefined
          ? say("Good night")
          : say("{name} wins", { name: game.players[1 - game.loser].name });
      return note(title, prompt, penalty(game.penalty), recollections(game));
    }
  }
  return null;
}
