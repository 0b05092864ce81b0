/**
 * What the games for groups share on screen. The stage shows one thing at a time: the game's own floor, a
 * card or the finish. Beside a TV, a phone shows its player in place of the floor, which is one tap away.
 */

import { byId, h, patch, smallButton, written } from "../lib/dom.js";
import { say } from "../lib/sentences.js";
import { forLatecomers } from "../lobby/invitation.js";
import { cardFace } from "./card.js";
import { controller } from "./controller.js";
import { endOfTheNight } from "./finish.js";
import { howTo } from "./how-to.js";
import { strip } from "./strip.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { State } from "../room/types.js" */
/** @typedef {"floor" | "card" | "finish" | "player"} Showing */

/**
 * @typedef {object} Scene
 * @property {import("./card.js").Card} [card]
 * @property {Child} finish Once the game is over.
 * @property {string} caption Before the scores.
 * @property {import("./strip.js").Entry[]} entries
 * @property {Child} holdings All that this phone's player has.
 * @property {Child} score The part of that which fits above a card.
 * @property {boolean} isYours Whether the card is for this phone's player to read or do.
 * @property {boolean} [needsFloor] Whether their move does.
 */

const NOTICE_LASTS = 4000;

// The TVs of 2022 have no container units.
new ResizeObserver(([{ contentRect: box }]) =>
  byId("stage")?.style.setProperty("--unit", `${Math.min(box.width, box.height) / 100}px`),
).observe(byId("stage"));

/**
 * @param {{stage: HTMLElement, side: HTMLElement}} places
 * @param {{floor: HTMLElement, peek: string, howTo: (state: State) => import("./how-to.js").Step[]}} game It patches its floor itself.
 */
export function makeStage({ stage, side }, { floor, peek, howTo: steps }) {
  /** @type {[State, Scene] | undefined} */
  let last;
  const viewer = { isPeeking: false, knowsHow: false, hadMoves: false };
  floor.classList.add("floor");

  /** @param {Partial<typeof viewer>} change */
  function choose(change) {
    Object.assign(viewer, change);
    if (last) draw(...last);
  }

  /** @type {(state: State, scene: Scene) => void} */
  function draw(state, scene) {
    const { card, finish, needsFloor = false } = scene;
    const hasMoves = state.actions.length > 0 || (scene.isYours && Boolean(card));
    // A turn that comes, or goes, brings the phone back to its player.
    if (hasMoves !== viewer.hadMoves || needsFloor !== Boolean(last?.[1].needsFloor))
      viewer.isPeeking = needsFloor;
    viewer.hadMoves = hasMoves;
    const isController = !finish && byId("inside").dataset.role === "controller";
    const onPhone = viewer.isPeeking ? "floor" : card ? "card" : "player";
    const showing = isController ? onPhone : finish ? "finish" : card ? "card" : "floor";
    const onclick = () => choose({ isPeeking: !viewer.isPeeking });
    const button = smallButton(viewer.isPeeking ? say("Back to you") : peek, onclick);
    floor.hidden = showing !== "floor";
    patch(
      stage,
      isController && controller(state, scene, showing, button),
      floor,
      showing === "card" && card && cardFace(card),
      showing === "finish" && (state.room.champions ? endOfTheNight(state, Boolean(last)) : finish),
      !viewer.knowsHow && !card && howTo(state, steps(state), () => choose({ knowsHow: true })),
    );
    patch(
      side,
      strip(state.room, scene.caption, scene.entries, isController ? showing !== "floor" : Boolean(finish)),
      state.room.is_tv && !state.room.code_hidden && !finish && forLatecomers(),
    );
    // An undo, or the like, has nothing to act out.
    if (last && state.rev !== last[0].rev && state.news.length && !state.events.length)
      notice(state.news.join(" "));
    last = [state, scene];
  }

  /** @param {string} words Why the stage has changed. They hold nothing up, and a screen reader has had them. */
  function notice(words) {
    const note = h("p", { class: "notice", "aria-hidden": "true" }, words);
    stage.querySelector(".notice")?.remove();
    stage.append(note);
    setTimeout(() => note.remove(), NOTICE_LASTS);
  }

  return {
    draw,
    notice,
    /** Clears the last card away, for something that happens on the floor. */
    showFloor: () => last && draw(last[0], { ...last[1], card: undefined, finish: null }),
    /**
     * Fills the stage for a moment.
     * @type {(show: import("./animation.js").Show, tone: string, duration: number, headline: string, ...details: Child[]) => Promise<void>}
     */
    stamp(show, tone, duration, headline, ...details) {
      const lines = details.map((each) => (typeof each === "string" ? written("p", each) : each));
      const banner = h("div", { class: `stamp middle ${tone}` }, h("b", {}, headline), lines);
      return show.flash(stage, banner, duration);
    },
  };
}

/** @param {State<any, {title: string, text: string}>} state */
export function secretOf({ view: { secret } }) {
  if (!secret) return null;
  const { title, text } = secret;
  return h("p", { key: text, class: "secret" }, h("small", {}, title), written("b", text));
}
