/** With --share: the link for guests elsewhere, and how the tunnel that carries them is. */

import { h } from "../lib/dom.js";
import { root } from "../lib/requests.js";
import { allOf, say, sayCount } from "../lib/sentences.js";
import { opener } from "../room/controls.js";
import { openSheet } from "../room/sheet.js";
import { state } from "../room/state.js";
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

const isHidden = () => state.room.code_hidden && state.room.is_tv;

export function guestsElsewhere() {
  const { sharing } = state.room;
  if (!sharing || isHidden()) return null;
  const title = say("Link for guests elsewhere");
  const scan = opener(say("QR code"), () => openSheet(title, picture));
  return h(
    "section",
    { class: "elsewhere stack" },
    sharing.link && [h("h3", {}, title), h("div", { class: "row" }, toCopy(sharing.link, title, true), scan)],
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

/** During a game, when the lobby is not there to say it. */
export function tunnelTrouble() {
  const { room, view } = state;
  return view.game && room.sharing && { words: TROUBLES[room.sharing.status] };
}

export function newLink() {
  const { link, cut_off: names } = state.room.sharing ?? {};
  if (!link || !names) return null;
  const words = sayCount(
    "Daresay was restarted, so {names} needs the new link.",
    "Daresay was restarted, so {names} need the new link.",
    names.length,
    { names: allOf(names) },
  );
  return { words, more: !isHidden() && toCopy(link, say("Link for guests elsewhere"), true) };
}
