/** Plays each move on the stage in order, while the buttons are ready at once. */

import { byId, h, redraw } from "./dom.js";
import { Show } from "./show.js";
import { buzz, speak } from "./sound.js";

/** @import { Screen, State } from "./types.js" */

/** @param {Screen} screen */
export function direct(screen) {
  /** @type {State | null} */
  let latest = null;
  /** @type {Show | null} */
  let show = null;
  let queue = Promise.resolve();
  let card = "";
  let prompt = "";
  let wasSecret = false;

  byId("stage").addEventListener("pointerdown", () => show?.cut());

  /** @param {State} state */
  function settle(state) {
    screen.draw(state);
    byId("dock").classList.toggle("early", show !== null);
    const { history } = state.view;
    redraw(byId("history"), history, () => history.map((line) => h("li", {}, line)));
    const shown = screen.card(state);
    // What was read out in private must not stay for the next listener.
    if (wasSecret && shown?.text !== card) byId("announcer").replaceChildren();
    wasSecret = Boolean(shown?.secret);
    const fresh = shown && shown.text !== card ? shown.text : "";
    if ((shown?.text ?? "") !== card) speak(shown?.secret ? "" : fresh);
    announce(state.view.prompt !== prompt && state.view.prompt, fresh);
    card = shown?.text ?? "";
    prompt = state.view.prompt;
  }

  /** @param {State} state */
  return (state) => {
    const before = latest;
    const isNew = before !== null && state.rev !== before.rev;
    latest = state;
    if (isNew) announce(...state.news);
    if (isNew && state.actions.length && !before.actions.length) buzz();
    if (isNew && state.news.length) show?.cut();
    if (!isNew || !state.events.length) {
      if (!show) settle(state);
      return;
    }
    show?.cut();
    const own = new Show();
    show = own;
    byId("dock").classList.add("early");
    queue = queue.then(async () => {
      for (const event of state.events) await screen.play(event, state, own).catch(reportError);
      if (show === own) show = null;
      settle(show || !latest ? state : latest);
    });
  };
}

/**
 * Tells a screen reader.
 * @param {(string | false)[]} lines
 */
function announce(...lines) {
  const words = lines.filter(Boolean).join(" ");
  if (!words) return;
  const log = byId("announcer");
  log.append(h("p", {}, words));
  while (log.children.length > 3) log.children[0].remove();
}
