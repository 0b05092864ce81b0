/** With --share: the link for guests elsewhere, and how the tunnel that carries them is. */

import { byId, h, patch } from "../lib/dom.js";
import { root } from "../lib/requests.js";
import { say } from "../lib/sentences.js";
import { opener } from "../room/controls.js";
import { openSheet } from "../room/sheet.js";
import { everyone, state } from "../room/state.js";
import { toCopy } from "./invitation.js";

/** @type {Record<string, string>} */
const TROUBLES = {
  interrupted: say("Guests elsewhere are cut off until the tunnel is back. The game goes on at home."),
  ended: say(
    "The tunnel has ended, so guests elsewhere are cut off. The game goes on at home. For a new link, start Daresay again.",
  ),
};
/** @type {Record<string, string>} */
const NEWS = {
  ...TROUBLES,
  missing: say("A link for guests elsewhere needs cloudflared. Daresay’s window says how to get it."),
  opening: say("Asking Cloudflare for a link for guests elsewhere…"),
  open: say("It passes through Cloudflare, which offers this for testing only, with no guarantee."),
};

/** @type {string | undefined} */
let putAway;

export function guestsElsewhere() {
  const { sharing } = state.room;
  if (!sharing) return null;
  const title = say("Link for guests elsewhere");
  const scan = opener(say("QR code"), () => openSheet(title, picture));
  return h(
    "section",
    { class: "elsewhere" },
    sharing.link && [h("h3", {}, title), h("div", { class: "row" }, toCopy(sharing.link, title), scan)],
    h("p", { class: "quiet", role: "status" }, NEWS[sharing.status]),
  );
}

function picture() {
  const link = state.room.sharing?.link;
  if (!link) return null;
  const src = `${root}${new URL(link).pathname}/qr.svg`;
  return [
    h("img", { class: "long-code", src, alt: say("QR code for joining this room") }),
    h("p", {}, say("It is also for phones here that the Wi-Fi keeps apart.")),
  ];
}

/** During a game, when the lobby is not there to say it. A TV is told only if no phone is the host's. */
export function drawTunnelTrouble() {
  const { room, view } = state;
  const status = room.sharing?.status;
  if (status !== putAway) putAway = undefined;
  const isTold = view.game && !putAway && !(room.is_tv && everyone(room).some(({ host }) => host));
  const trouble = isTold && status && TROUBLES[status];
  const onclick = () => {
    putAway = status;
    drawTunnelTrouble();
  };
  const button = h("button", { class: "button small square", "aria-label": say("Close"), onclick }, "×");
  patch(byId("tunnel"), trouble && h("p", { class: "warning", role: "alert" }, trouble, button));
}
