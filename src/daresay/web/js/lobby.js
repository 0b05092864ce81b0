/** Before the game: how to join, who is in, and what will be played. */

import { isPocket } from "./api.js";
import { control, smallControl } from "./controls.js";
import { h, redraw, redrawInFocus } from "./dom.js";
import { showEstimate } from "./estimate.js";
import { cover } from "./games.js";
import { gathering } from "./gathering.js";
import { invitation } from "./invitation.js";
import { everyone } from "./people.js";
import { personControls, toolsAbout } from "./person.js";
import { language, say } from "./say.js";

/** @import { Act, Offer, Room } from "./types.js" */

/**
 * @param {HTMLElement} stage
 * @param {Act} act
 * @param {(offer: Offer) => void} changeOptions
 * @returns {(room: Room, title?: string) => void}
 */
export function mountLobby(stage, act, changeOptions) {
  const people = gathering(act);
  const inviting = h("div", { class: "inviting" });
  const heading = h("h2");
  const [games, own, teams, choices] = ["games", "own", "teams", "options"].map((name) =>
    h("div", { class: `buttons ${name}` }),
  );
  const summary = h("span");
  const estimate = h("span", { "aria-live": "polite" });
  const lobby = h(
    "div",
    { class: "lobby", tabindex: 0, role: "group", "aria-label": say("Lobby") },
    inviting,
    h(
      "section",
      { class: "company" },
      heading,
      games,
      teams,
      people.element,
      own,
      choices,
      h("p", { class: "quiet" }, summary, estimate),
    ),
  );
  stage.replaceChildren(lobby);

  /** A TV cannot scroll, so the pawns are as large as leaves room for everything. */
  function fit() {
    if (!people.element.isConnected) return resized.disconnect();
    for (const crowd of ["small", "middling", "large"]) {
      people.element.dataset.crowd = crowd;
      if (lobby.scrollHeight <= lobby.clientHeight) return;
    }
  }
  const resized = new ResizeObserver(fit);
  resized.observe(lobby);

  /** @param {Room} room */
  function drawChoices({ tools, game }) {
    const playable = tools.filter(({ group }) => group === "games");
    heading.classList.toggle("unseen", playable.length > 1);
    games.hidden = playable.length < 2;
    redrawInFocus(games, [playable, game], () =>
      playable.map((tool) => {
        const button = control(tool, act, { picture: cover });
        button.setAttribute("aria-pressed", String(tool.picture === game));
        return button;
      }),
    );
    const offered = tools.filter(({ group }) => group === "options" || group === "add");
    redrawInFocus(choices, offered, () =>
      offered.map((tool) =>
        tool.blanks
          ? smallControl(tool, act)
          : h(
              "button",
              { class: "button small", "aria-haspopup": "dialog", onclick: () => changeOptions(tool) },
              tool.label,
            ),
      ),
    );
  }

  return (room, title = say("Who’s in")) => {
    heading.textContent = title;
    // With no TV, the host's screen is the one that the others scan.
    const invites = !isPocket && !room.code_hidden && Boolean(room.is_tv || (!room.tv && room.speaker));
    redraw(inviting, invites, () => invites && invitation());
    people.draw(room);
    // The host has enough to choose from, and finds these behind their own pawn.
    const you = everyone(room).find(({ name, host }) => name === room.you && !host);
    redrawInFocus(
      own,
      [you, room.seats, toolsAbout(room.you ?? "", room)],
      () => you && personControls(you, room, act),
    );
    const splits = room.tools.filter(({ group }) => group === "teams");
    redrawInFocus(teams, splits, () =>
      splits.flatMap((tool) => [
        tool.note && h("p", {}, tool.note),
        control(tool, act, { className: "small" }),
      ]),
    );
    drawChoices(room);
    const time =
      room.ends_at &&
      new Date(room.ends_at).toLocaleTimeString(language, { hour: "numeric", minute: "2-digit" });
    summary.textContent = [...room.summary, ...(time ? [say("Done by {time}", { time })] : [])].join(" · ");
    const { game, options } = room;
    const players = Math.max(2, everyone(room).filter(({ seat }) => seat !== null).length);
    estimate.hidden = !options || !room.tools.some(({ group }) => group === "options");
    if (options && !estimate.hidden) showEstimate(estimate, { game, players, options }).then(fit);
    fit();
  };
}
