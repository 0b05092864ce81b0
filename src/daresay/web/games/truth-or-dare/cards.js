/** What the card on the stage shows in each phase. */

import { h, written } from "../../js/lib/dom.js";
import { directionOf, language, list, say } from "../../js/lib/sentences.js";
import { hintAtMore } from "../../js/room/more-below.js";
import { pawn } from "../../js/stage/pawns.js";
import { named, oneByOne } from "./reveal.js";
import { totals } from "./totals.js";

/** @import { Card } from "../../js/stage/card.js" */
/** @import { Room, Screen } from "../../js/room/types.js" */
/** @import { Saying, State, Turn } from "./types.js" */

/** On the whole card, shared among its answers. */
const LETTERS_FOR_GUESSERS = 300;

/** @type {Record<string, string>} */
const TITLES = {
  truth: say("Truth"),
  dare: say("Dare"),
  most_likely: say("Most likely to"),
  would_you_rather: say("Would you rather"),
  never_have_i: say("Never have I ever"),
  who_said_it: say("Who said it?"),
};

/** @type {Record<string, string>} All Play opens on a card, which has the idea at its foot in place of a how-to. */
const HOW_TO = {
  polling: say("Answer in secret, then guess the table. A right guess scores 1."),
  writing: say("Write in secret, then guess who wrote what. A right guess scores 1."),
};

/** @type {(state: State) => Card | undefined} */
export function cardOf(state) {
  const { view, room, since } = state;
  const { card, phase, mover, timing, turns, showdown, sayings = [], progress = [] } = view.game;
  if (turns) {
    const title = showdown ? say("Showdown") : say("Best of the lap");
    const text = showdown ? say("Who did it best?") : say("Whose turn was the best?");
    const isOffered = state.actions.some(({ group }) => group === "many");
    return {
      kind: isOffered ? "pick offered" : "pick",
      title,
      text,
      lead: text,
      seconds: null,
      body: toPickFrom(turns, room, !showdown),
    };
  }
  if (!card) return undefined;
  const face = { ...card, title: TITLES[card.kind], whose: null, footer: view.new_table && HOW_TO[phase] };
  if (phase === "performing" && mover !== null)
    return { ...face, whose: room.seats[mover], isOn: timing, clockSince: timing ? since : undefined };
  if (showdown) return { ...card, kind: "pick", title: say("Showdown"), footer: named(showdown, room) };
  // The card turns over again, so that nobody takes the second question for the first.
  if (phase === "polling" && state.actions.some(({ id }) => id.startsWith("guess:")))
    return { ...card, kind: "guess", title: say("Guess the table"), footer: face.footer };
  if (phase === "unmasking") return { ...face, lead: card.text, body: unmasked(sayings, room) };
  if (!sayings.length) return { ...face, aside: totals(state) };
  const footer = say("Answer {nth} of {all}", { nth: progress[0], all: progress[1] });
  return { ...face, lead: card.text, text: say("“{words}”", { words: sayings[0].words }), footer };
}

/** @type {NonNullable<Screen["personOn"]>} */
export const personOn = ({ id, group, label }, /** @type {State} */ { view: { game }, room }) => {
  if (group !== "many") return undefined;
  const turn = game.turns?.find(({ choice }) => choice === Number.parseInt(id.split(":")[1], 10));
  if (turn) return { seat: room.seats[turn.seat], about: !game.showdown && wordsOf(turn.card) };
  const asksWho = game.card?.kind !== "never_have_i";
  const seat = asksWho && room.seats.find(({ name, left }) => name === label && !left);
  return seat ? { seat } : undefined;
};

/** @param {Turn["card"]} card */
function wordsOf(card) {
  return card && written("span", card.text, { class: "about", lang: card.language ?? "en" });
}

/** @type {(turns: Turn[], room: Room, withCards: boolean) => HTMLElement} */
function toPickFrom(turns, { seats }, withCards) {
  const inTheButtonsOrder = [...turns].sort((one, other) =>
    seats[one.seat].name.localeCompare(seats[other.seat].name, language, { numeric: true }),
  );
  const items = inTheButtonsOrder.map(({ seat, card }) =>
    h("li", {}, pawn(seats[seat]), h("div", {}, h("bdi", {}, seats[seat].name), withCards && wordsOf(card))),
  );
  const look = {
    class: "entries",
    tabindex: 0,
    onarrive: hintAtMore,
    "data-many": turns.length > 6,
    "data-few": turns.length <= 4,
  };
  return h("ul", look, items);
}

/** @type {(sayings: Saying[], room: Room) => HTMLElement} */
function unmasked(sayings, room) {
  const items = sayings.map(({ words, writers = [], guessed_right: right = [] }, place) => {
    const letters = LETTERS_FOR_GUESSERS / sayings.length;
    const guessers = right.length > 0 && h("small", {}, "+1", named(right, room, letters));
    const who = h("p", { class: "writers", "data-reveal": place }, named(writers, room), guessers);
    const saying = h("span", { dir: directionOf(words) }, say("“{words}”", { words }));
    return h("li", {}, h("div", {}, saying, who));
  });
  const names = (/** @type {number[]} */ seats) => list(seats.map((seat) => room.seats[seat].name));
  const lines = sayings.flatMap(({ words, writers = [], guessed_right: right = [] }) => [
    `${words}: ${names(writers)}`,
    ...(right.length ? [`${say("Guessed right, +1:")} ${names(right)}`] : []),
  ]);
  /** @param {Element} place */
  function onarrive(place) {
    hintAtMore(place);
    oneByOne(place, lines);
  }
  return h("ul", { class: "entries", tabindex: 0, onarrive }, items);
}
