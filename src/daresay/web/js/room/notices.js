/** Above the room: what is amiss, until it is put right or put away. */

import { byId, h, patch, squareButton } from "../lib/dom.js";
import { say } from "../lib/sentences.js";
import { recall, remember } from "../lib/storage.js";
import { newLink, tunnelTrouble } from "../lobby/elsewhere.js";
import { smallControl } from "./controls.js";
import { code, everyone, offersAt, state } from "./state.js";

/** @type {string[]} */
let putAway = [];
/** @type {string | undefined} The scene in which this page told of a waiting card. */
let toldIn;
const TOLD = `card-waits:${code}`;
let told = recall(TOLD, "sessionStorage");

new ResizeObserver(([{ contentRect: box }]) =>
  document.body.style.setProperty("--banners", `${box.height}px`),
).observe(byId("banners"));

/** Said once for each card, until it is closed or a game starts or ends: the wait may last all night. */
function waitingCard() {
  const words = state.room.card_waits ?? null;
  const { scene } = byId("inside").dataset;
  if (words !== told) {
    [told, toldIn] = [words, scene];
    remember(TOLD, told, "sessionStorage");
  }
  if (toldIn !== scene) toldIn = undefined;
  if (!words || !toldIn) return null;
  const drop = offersAt("rare").find(({ id }) => id.startsWith("vet-card"));
  return { words, more: drop && h("div", { class: "link" }, smallControl(drop)) };
}

/** A TV is told only if no phone is the host's. */
export function drawNotices() {
  const { room } = state;
  const isTold = !(
    room.is_tv && everyone(room).some(({ host, seat }) => host && !room.mine.includes(seat ?? -1))
  );
  /** @type {({words?: string, more?: import("../lib/dom.js").Child} | null | undefined)[]} */
  const all = isTold ? [tunnelTrouble(), newLink(), waitingCard()] : [];
  putAway = putAway.filter((words) => all.some((each) => each?.words === words));
  const notices = all.map((each) => {
    const words = each?.words;
    if (!words || putAway.includes(words)) return null;
    const onclick = () => {
      putAway.push(words);
      drawNotices();
    };
    const close = squareButton("×", say("Close"), onclick);
    return h("div", { key: words, class: "warning", role: "alert" }, h("div", {}, words, each.more), close);
  });
  patch(byId("notices"), notices);
}
