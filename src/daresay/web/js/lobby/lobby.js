/** Before the game: how to join, who is in, and what will be played. */

import { byId, h, patch } from "../lib/dom.js";
import { isElsewhere, isPocket } from "../lib/requests.js";
import { say } from "../lib/sentences.js";
import { control, smallControl } from "../room/controls.js";
import { cover } from "../room/game-loader.js";
import { hintAtMore } from "../room/more-below.js";
import { everyone, offersAt, playerCount, state } from "../room/state.js";
import { guestsElsewhere } from "./elsewhere.js";
import { clockTime, showEstimate } from "./estimate.js";
import { invitation } from "./invitation.js";
import { company, ownControls } from "./players.js";

const stage = byId("stage");
new ResizeObserver(fit).observe(stage);

export function drawLobby(title = say("Who’s in")) {
  const { room } = state;
  const { game, options } = room;
  const choice = room.variant ?? game;
  const mayInvite = !isPocket && !isElsewhere && !room.code_hidden;
  // With no TV, the host's phone is the one that the others scan. A screen that is passed round has its players.
  const isPassedRound = !room.is_tv && !room.you && room.mine.length > 1;
  const invites = mayInvite && (room.is_tv || (!room.tv && room.speaker && !isPassedRound));
  // The host has enough to choose from, and finds these behind their own pawn.
  const you = everyone(room).find(({ name, host }) => name === room.you && !host);
  const games = offersAt("games").map((offer) => {
    const more = { "aria-pressed": String(offer.picture === choice) };
    return control(offer, { className: "game", picture: cover, more });
  });
  const advice = offersAt("teams").find(({ note }) => note);
  const [change] = offersAt("options");
  const plan = [
    h("p", {}, summary()),
    change && options && h("p", { key: choice, id: "estimate", "aria-live": "polite" }),
  ];
  const parts = [
    h("h2", { class: games.length > 1 && "unseen" }, title),
    games.length > 1 && h("div", { class: "games buttons" }, games),
    company(mayInvite && isPassedRound && !room.tv),
    advice && h("div", { class: "advice row" }, h("p", {}, advice.note), smallControl(advice)),
    you && h("div", { class: "own buttons" }, ownControls(you)),
    h("div", { class: "plan row" }, h("div", { class: "quiet" }, plan), change && smallControl(change)),
    guestsElsewhere(),
  ];
  patch(
    stage,
    h(
      "div",
      { class: "lobby stack", tabindex: 0, role: "group", "aria-label": say("Lobby"), onarrive: hintAtMore },
      invites && h("div", { class: "inviting" }, invitation()),
      h("section", { class: "company stack" }, parts),
    ),
  );
  if (change && options)
    showEstimate(byId("estimate"), { game, players: playerCount(room), options }, !room.ends_at).then(fit);
  fit();
}

function summary() {
  const { summary, ends_at: end } = state.room;
  return [...summary, ...(end ? [say("Done by {time}", { time: clockTime(end) })] : [])].join(" · ");
}

/** The pawns are as large as leaves room for everything, with no scrolling. At worst they fold into one button. */
function fit() {
  const lobby = stage.querySelector(".lobby");
  if (!lobby) return;
  const scrolled = lobby.scrollTop;
  for (const crowd of ["small", "middling", "large", "folded", "folded tight"]) {
    lobby.setAttribute("data-crowd", crowd);
    if (lobby.scrollHeight <= lobby.clientHeight) break;
  }
  lobby.scrollTop = scrolled; // measuring may have moved it
}
