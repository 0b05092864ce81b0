/** Above the room: what is amiss, until it is put right or put away. */

import { byId, h, patch } from "../lib/dom.js";
import { say } from "../lib/sentences.js";
import { newLink, tunnelTrouble } from "../lobby/elsewhere.js";
import { everyone, state } from "./state.js";

/** @type {string[]} */
let putAway = [];

/** A TV is told only if no phone is the host's. */
export function drawNotices() {
  const { room } = state;
  const isTold = !(
    room.is_tv && everyone(room).some(({ host, seat }) => host && !room.mine.includes(seat ?? -1))
  );
  /** @type {({words?: string, more?: import("../lib/dom.js").Child} | null | undefined)[]} */
  const all = isTold ? [tunnelTrouble(), newLink(), { words: room.card_waits }] : [];
  putAway = putAway.filter((words) => all.some((each) => each?.words === words));
  const notices = all.map((each) => {
    const words = each?.words;
    if (!words || putAway.includes(words)) return null;
    const onclick = () => {
      putAway.push(words);
      drawNotices();
    };
    const close = h("button", { class: "button small square", "aria-label": say("Close"), onclick }, "×");
    return h("div", { key: words, class: "warning", role: "alert" }, h("div", {}, words, each.more), close);
  });
  patch(byId("notices"), notices);
}
