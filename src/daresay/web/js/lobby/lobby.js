/** Before the game: how to join, who is in, and what will be played. */

import { byId, h, patch } from "../lib/dom.js";
import { isPocket } from "../lib/requests.js";
import { language, say } from "../lib/sentences.js";
import { control, smallControl } from "../room/controls.js";
import { cover } from "../room/game-loader.js";
import { everyone, offersAt, playerCount, state } from "../room/state.js";
import { showEstimate } from "./estimate.js";
import { invitation } from "./invitation.js";
import { gathering, personControls } from "./players.js";

const stage = byId("stage");
new ResizeObserver(fit).observe(stage);

export function drawLobby(title = say("Who’s in")) {
  const { room } = state;
  const { game, options } = room;
  // With no TV, the host's screen is the one that the others scan.
  const invites = !isPocket && !room.code_hidden && (room.is_tv || (!room.tv && room.speaker));
  // The host has enough to choose from, and finds these behind their own pawn.
  const you = everyone(room).find(({ name, host }) => name === room.you && !host);
  const games = offersAt("games").map((offer) => {
    const more = { "aria-pressed": String(offer.picture === (room.variant ?? game)) };
    return control(offer, { className: "game", picture: cover, more });
  });
  const teams = offersAt("teams").map((offer) => [offer.note && h("p", {}, offer.note), smallControl(offer)]);
  const choices = offersAt("lobby");
  const company = [
    h("h2", { class: games.length > 1 && "unseen" }, title),
    games.length > 1 && h("div", { class: "games buttons" }, games),
    h("div", { class: "teams buttons" }, teams),
    gathering(),
    h("div", { class: "own buttons" }, you && personControls(you)),
    h("div", { class: "options buttons" }, choices.map(smallControl)),
    h(
      "div",
      { class: "quiet" },
      h("p", {}, summary()),
      options && choices.length > 0 && h("p", { id: "estimate", "aria-live": "polite" }),
    ),
  ];
  patch(
    stage,
    h(
      "div",
      { class: "lobby", tabindex: 0, role: "group", "aria-label": say("Lobby") },
      invites && h("div", { class: "inviting" }, invitation()),
      h("section", { class: "company" }, company),
    ),
  );
  if (options && byId("estimate"))
    showEstimate(byId("estimate"), { game, players: playerCount(room), options }).then(fit);
  fit();
}

function summary() {
  const { summary, ends_at: end } = state.room;
  const time = end && new Date(end).toLocaleTimeString(language, { hour: "numeric", minute: "2-digit" });
  return [...summary, ...(time ? [say("Done by {time}", { time })] : [])].join(" · ");
}

/** A TV cannot scroll, so the pawns are as large as leaves room for everything. */
function fit() {
  const lobby = stage.querySelector(".lobby");
  if (!lobby) return;
  const scrolled = lobby.scrollTop;
  for (const crowd of ["small", "middling", "large"]) {
    lobby.querySelector(".gathering")?.setAttribute("data-crowd", crowd);
    if (lobby.scrollHeight <= lobby.clientHeight) break;
  }
  lobby.scrollTop = scrolled; // measuring may have moved it
}
