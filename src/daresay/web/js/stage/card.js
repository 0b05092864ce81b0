/** The card in play. While a dare is being done, it turns into the performer and their clock. */

import { h } from "../lib/dom.js";
import { say, sayCount } from "../lib/sentences.js";
import { hintAtMore } from "../room/more-below.js";
import { flip } from "./animation.js";
import { words } from "./card-text.js";
import { countdown } from "./countdown.js";
import { pawn } from "./pawns.js";
import { play } from "./sound.js";

/**
 * @typedef {object} Card
 * @property {string} kind Which colours it.
 * @property {string} title
 * @property {string} text
 * @property {string} [language]
 * @property {string} [picture] An emoji, for those who do not read.
 * @property {number | null} seconds
 * @property {{name: string, colour: string, pawn: string} | null} [whose] Null for the whole table.
 * @property {boolean} [isOn] Whether it is being performed.
 * @property {number} [clockSince]
 * @property {string} [lead] A line above the text.
 * @property {import("../lib/dom.js").Child} [body] In place of the text.
 * @property {import("../lib/dom.js").Child} [aside]
 * @property {import("../lib/dom.js").Child} [footer]
 */

/** @param {Card} card */
export function cardFace(card) {
  const { kind, title, text, language, picture, seconds, whose, isOn, clockSince, lead, aside, footer } =
    card;
  const allowed = seconds && !clockSince && sayCount("{count} second", "{count} seconds", seconds);
  const spotlight = seconds && clockSince ? countdown(seconds, clockSince, true) : whose && pawn(whose);
  const header = [
    h("h2", {}, title),
    allowed ? h("span", { class: "allowed" }, allowed) : null,
    whose && h("span", { class: "whose row" }, pawn(whose), h("bdi", {}, whose.name)),
    whose === null && h("span", { class: "whose row" }, say("Everyone!")),
  ];
  const body = [
    picture && h("div", { class: "picture middle", "aria-hidden": "true" }, picture),
    card.body ?? h("div", { class: "text" }, words(text, language)),
    isOn && spotlight && h("div", { class: "clock middle" }, spotlight),
    aside && h("div", { class: "aside", tabindex: 0, onarrive: hintAtMore }, aside),
  ];
  const parts = [
    h("header", { class: "row" }, header),
    lead && h("p", { class: "lead", lang: language ?? "en" }, lead),
    h("div", { class: "body stack" }, body),
    footer && h("footer", {}, footer),
  ];
  const face = h("article", { class: `card ${kind} ${isOn ? "performing" : ""}` }, parts);
  return h("div", { key: `${kind} ${Boolean(isOn)} ${text}`, class: "card-place", onarrive: deal }, face);
}

/** @param {Element} card */
function deal(card) {
  flip(card);
  play("card");
}
