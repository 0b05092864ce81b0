/** Plays each move on the stage in order, and only then shows the buttons for the next. */

import { byId, h, patch } from "../lib/dom.js";
import { language } from "../lib/sentences.js";
import { setEarly } from "../room/dock.js";
import { holdAll } from "../room/tap-guard.js";
import { Show } from "./animation.js";
import { announce } from "./announcer.js";
import { buzz, speak, speakNext } from "./sound.js";

/** @import { Screen, State } from "../room/types.js" */

/** The touch that skips a show must not land on a button that it brings up. */
const JUST_SHOWN = 300;

/** @param {Screen} screen */
export function direct(screen) {
  /** @type {State | null} */
  let latest = null;
  /** @type {Show | null} */
  let show = null;
  let queue = Promise.resolve();
  let card = "";
  let prompt = "";
  let aloud = "";
  let wasSecret = false;
  let isStopped = false;
  let isYours = false;

  const skip = () => show?.cut();
  byId("stage").onpointerdown = byId("dock").onpointerdown = document.onkeydown = skip;

  /** @param {State} state */
  function settle(state) {
    if (isStopped) return;
    screen.draw(state);
    setEarly(show !== null);
    if (!isYours && state.actions.length) buzz();
    isYours = state.actions.length > 0;
    const lines = state.view.history.map((line) => h("li", {}, line));
    patch(byId("history"), lines);
    const shown = screen.card(state);
    // What was read out in private must not stay for the next listener.
    if (wasSecret && shown?.text !== card) byId("announcer").replaceChildren();
    wasSecret = Boolean(shown?.secret);
    const fresh = shown && shown.text !== card ? shown.text : "";
    const [isNewCard, choices] = [(shown?.text ?? "") !== card, state.view.aloud ?? ""];
    // Choices that have gone are not read to their end.
    if (isNewCard || (aloud && choices !== aloud)) speak(shown?.secret ? "" : fresh, shown?.language);
    if (isNewCard || choices !== aloud) speakNext(choices, language);
    aloud = choices;
    announce(state.view.prompt !== prompt && state.view.prompt, fresh);
    card = shown?.text ?? "";
    prompt = state.view.prompt;
  }

  /** @param {State} state */
  function perform(state) {
    const before = latest;
    const isNew = before !== null && state.rev !== before.rev;
    latest = state;
    isYours ||= !before;
    if (isNew) announce(...state.news);
    if (isNew && state.news.length) show?.cut();
    if (!isNew || !state.events.length) {
      if (!show) settle(state);
      return;
    }
    show?.cut();
    const own = new Show();
    show = own;
    setEarly(true);
    queue = queue.then(async () => {
      for (const event of state.events) await screen.play(event, state, own).catch(console.error);
      if (show === own) show = null;
      if (own.tookTime) holdAll(JUST_SHOWN);
      settle(show || !latest ? state : latest);
    });
  }

  function stop() {
    isStopped = true;
    skip();
    setEarly(false);
    speak("");
  }

  return { screen, perform, stop };
}
