/** What the card on the stage shows in each phase. */

import { h } from "../../js/lib/dom.js";
import { directionOf, say } from "../../js/lib/sentences.js";
import { pawn } from "../../js/stage/pawns.js";
import { crowd, oneByOne } from "./reveal.js";
import { totals } from "./totals.js";

/** @import { Card } from "../../js/stage/card.js" */
/** @import { Room } from "../../js/room/types.js" */
/** @import { Saying, State, Turn } from "./types.js" */

/** @type {Record<string, string>} */
const TITLES = {
  truth: say("Truth"),
  dare: say("Dare"),
  most_likely: say("Most likely to"),
  would_you_rather: say("Would you rather"),
  never_have_i: say("Never have I ever"),
  who_said_it: say("Who said it?"),
};

/** @type {(state: State) => Card | undefined} */
export function cardOf(state) {
  const { view, room, since } = state;
  const { card, phase, mover, timing, turns, showdown, sayings = [], progress = [] } = view.game;
  if (turns) {
    const title = showdown ? say("Showdown") : say("Best of the lap");
    const text = showdown ? say("Who did it best?") : say("Whose turn was the best?");
    return {
      kind: "pick",
      title,
      text,
      lead: text,
      seconds: null,
      whose: null,
      body: toPickFrom(turns, room, !showdown),
    };
  }
  if (!card) return undefined;
  const face = { ...card, title: TITLES[card.kind], whose: null };
  if (phase === "performing" && mover !== null)
    return { ...face, whose: room.seats[mover], isOn: timing, clockSince: timing ? since : undefined };
  if (showdown) return { ...face, kind: "pick", title: say("Showdown"), footer: crowd(showdown, room, 4) };
  if (phase === "unmasking") return { ...face, lead: card.text, body: unmasked(sayings, room) };
  if (!sayings.length) return { ...face, aside: totals(state) };
  const footer = say("Answer {nth} of {all}", { nth: progress[0], all: progress[1] });
  return { ...face, lead: card.text, text: say("“{words}”", { words: sayings[0].words }), footer };
}

/** @type {(turns: Turn[], room: Room, withCards: boolean) => HTMLElement} */
function toPickFrom(turns, { seats }, withCards) {
  const items = turns.map(({ seat, card }) =>
    h(
      "li",
      {},
      pawn(seats[seat]),
      h(
        "div",
        {},
        h("bdi", {}, seats[seat].name),
        withCards && card && h("p", { lang: card.language ?? "en", dir: directionOf(card.text) }, card.text),
      ),
    ),
  );
  return h("ul", { class: "entries", tabindex: 0, "data-many": turns.length > 6 }, items);
}

/** @type {(sayings: Saying[], room: Room) => HTMLElement} */
function unmasked(sayings, room) {
  const items = sayings.map(({ words, writers = [], guessed_right: right = [] }, place) =>
    h(
      "li",
      {},
      h(
        "div",
        {},
        h("span", { dir: directionOf(words) }, say("“{words}”", { words })),
        h(
          "p",
          { class: "writers", "data-reveal": place },
          crowd(writers, room),
          right.length > 0 && h("small", {}, "+1", crowd(right, room, 0)),
        ),
      ),
    ),
  );
  return h("ul", { class: "entries", tabindex: 0, onarrive: oneByOne }, items);
}
