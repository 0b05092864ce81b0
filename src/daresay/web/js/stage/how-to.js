/** Twenty seconds on the TV for a new table. It holds nobody up: the first move ends it too. */

import { serverNow } from "../connection.js";
import { h, icon } from "../dom.js";
import { say } from "../say.js";

/** @import { State } from "../types.js" */
/** @typedef {{picture: string, title: string, text: string}} Step */

const LASTS = 20_000;

/** @param {Step[]} steps */
export function makeHowTo(steps) {
  const skip = h("button", { class: "button small", onclick: end }, say("Skip this"));
  const items = steps.map(({ picture, title, text }, place) =>
    h("li", { "--place": place }, icon(picture), h("h3", {}, title), h("p", {}, text)),
  );
  const element = h(
    "section",
    { class: "how-to", hidden: true },
    h("h2", {}, say("How to play")),
    h("ol", {}, items),
    skip,
  );
  let hasBegun = false;

  function end() {
    element.hidden = true;
  }

  return {
    element,
    /** @param {State} state */
    draw({ view, room, since }) {
      const left = since + LASTS - serverNow();
      if (!view.new_table || !room.is_tv || left <= 0) return end();
      if (hasBegun) return;
      hasBegun = true;
      element.hidden = false;
      element.style.setProperty("--lasts", `${left}ms`);
      setTimeout(end, left);
      skip.focus();
    },
  };
}
