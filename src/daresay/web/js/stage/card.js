/** The card in play. While a dare is being done, it turns into the performer and their clock. */

import { countdown } from "../countdown.js";
import { h, redraw } from "../dom.js";
import { pawn } from "../pawns.js";
import { say, sayCount } from "../say.js";
import { flip } from "../show.js";
import { play } from "../sound.js";
import { words } from "../words.js";

/**
 * @typedef {object} Card
 * @property {string} kind Which colours it.
 * @property {string} title
 * @property {string} text
 * @property {string} [language]
 * @property {string} [picture] An emoji, for those who do not read.
 * @property {number | null} seconds
 * @property {{name: string, colour: string, pawn: string} | null} whose Null for the whole table.
 * @property {boolean} [isOn] Whether it is being performed.
 * @property {number} [clockSince]
 */

export function makeCard() {
  const element = h("div", { class: "card-place" });
  const [header, text, clock] = [h("header"), h("div", { class: "text" }), h("div", { class: "clock" })];
  /** For the game's own use. */
  const [aside, footer] = [h("div", { class: "aside" }), h("footer")];
  const picture = h("div", { class: "picture", "aria-hidden": "true" });
  const face = h("article", {}, header, h("div", { class: "body" }, picture, text, clock, aside), footer);

  /** @param {Card | null} card */
  function draw(card) {
    redraw(text, card && [card.kind, card.text], () => card && words(card.text, card.language));
    redraw(clock, card?.isOn && [card.clockSince, card.whose], () => card?.isOn && spotlight(card));
    if (redraw(element, card && [card.kind, card.text, card.isOn], () => card && face) && card) {
      flip(element);
      play("card");
    }
    if (!card) return;
    const { title, whose, seconds, isOn } = card;
    picture.textContent = card.picture ?? "";
    face.className = `card ${card.kind} ${isOn ? "performing" : ""}`;
    redraw(header, [title, whose, seconds, isOn], () => [
      h("h2", {}, title),
      seconds &&
        !card.clockSince &&
        h("span", { class: "allowed" }, sayCount("{count} second", "{count} seconds", seconds)),
      h("span", { class: "whose" }, whose ? [pawn(whose), h("bdi", {}, whose.name)] : say("Everyone!")),
    ]);
  }

  return { element, aside, footer, draw };
}

/** @param {Card} card */
function spotlight({ seconds, clockSince, whose }) {
  return seconds && clockSince ? countdown(seconds, clockSince, true) : whose && pawn(whose);
}
