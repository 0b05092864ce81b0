/** Each event of Dare!, acted out. */

import { h } from "../../js/lib/dom.js";
import { say, sayCount } from "../../js/lib/sentences.js";
import { confetti } from "../../js/stage/animation.js";
import { announce } from "../../js/stage/announcer.js";
import { AUDIENCE, pawn } from "../../js/stage/pawns.js";

/** @import { Show } from "../../js/stage/animation.js" */
/** @import { Call, State } from "./types.js" */

const MOST_CALLERS = 4;

/**
 * @param {ReturnType<typeof import("../../js/stage/stage.js").makeStage>} stage
 * @param {any} event
 * @param {State} state
 * @param {Show} show
 */
export async function actOut({ stamp, notice }, event, state, show) {
  const name = state.view.game.players[event.seat]?.name;
  /** @type {(good: boolean, duration: number, yes: string, no: string, ...details: (string | Node | undefined)[]) => Promise<void>} */
  const verdict = (good, duration, yes, no, ...details) => {
    show.sound(good ? "good" : "bad");
    return stamp(show, good ? "good" : "bad", duration, good ? yes : no, ...details);
  };
  switch (event.event) {
    case "CardThrownOut":
      return notice(say("The table threw out a card."));
    case "NothingSuited":
      return notice(say("No card suits just now, so nothing is won or lost."));
    case "Rested":
      return stamp(show, "calm", 700, say("Take a breather"));
    case "Answered": {
      const calls = state.events.find((other) => other.event === "Called")?.calls;
      const shown = calls && callers(calls, event.right, state);
      return verdict(event.right, calls ? 2800 : 1500, say("Right!"), say("Wrong!"), event.answer, shown);
    }
    case "Judged": {
      const totals = { yes: event.votes_for, no: event.votes_against };
      const votes = totals.yes === null ? undefined : say("{yes} for, {no} against", totals);
      announce(votes);
      show.sound("drums");
      await stamp(show, "drums", 1100, say("The table says…"));
      return verdict(event.done, 1200, say("Nailed it!"), say("Not quite"), votes);
    }
    case "ActivityJudged":
      return verdict(event.kept, 750, say("Kept it up!"), say("Slipped!"));
    case "Declined":
      return stamp(show, "calm", 700, event.with_pass ? say("Pass!") : say("No thanks"));
    case "TargetReached": {
      show.sound("fanfare");
      const headline = sayCount("{count} chip!", "{count} chips!", state.view.game.target);
      return stamp(show, "gold", 1500, headline, say("{name} can head for the centre", { name }));
    }
    case "CentreReached":
      show.sound(event.short ? "bad" : "fanfare");
      if (event.short) return stamp(show, "bad", 1200, say("Short of chips!"), say("Back outside you go"));
      return stamp(show, "gold", 1500, say("Game Winner!"), say("{name} is one card from victory", { name }));
    case "LastRoundCalled":
      show.sound("bell");
      return stamp(show, "gold", 1500, say("Last round!"), say("The most chips win"));
    case "Ended":
      if (!event.winners.length) return;
      show.sound("fanfare");
      return confetti();
  }
}

/**
 * @param {Call[]} calls
 * @param {boolean} right
 * @param {State} state
 */
function callers(calls, right, { room }) {
  /** @type {(title: string, said: boolean) => Node | false} */
  const side = (title, said) => {
    const who = calls.filter((call) => call.said_right === said);
    const more = who.length - MOST_CALLERS;
    const named = who
      .slice(0, MOST_CALLERS)
      .map(({ name, seat }) => h("span", {}, pawn(room.seats[seat ?? -1] ?? AUDIENCE), h("bdi", {}, name)));
    const rest = more > 0 && h("span", {}, say("{number} more", { number: more }));
    return who.length > 0 && h("div", {}, h("h3", {}, title), named, rest);
  };
  return h("div", { class: "calls" }, side(say("Called it"), right), side(say("Guessed wrong"), !right));
}
