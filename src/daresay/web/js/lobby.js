/** Before the game: how to join, who is in, and what will be played. */

import { h, redraw } from "./dom.js";
import { showEstimate } from "./estimate.js";
import { invitation } from "./invitation.js";
import { say } from "./say.js";
import { seatList } from "./seats.js";

/** @import { Act, GameModule, Room } from "./types.js" */

/**
 * @param {HTMLElement} stage
 * @param {Act} act
 * @param {GameModule["presets"]} presets
 * @returns {(room: Room) => void}
 */
export function mountLobby(stage, act, presets = []) {
  const seats = seatList(act);
  const summary = h("p", { class: "quiet" });
  const choices = h("div", { class: "buttons" });
  const estimate = h("p", { class: "quiet", "aria-live": "polite" });
  const table = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, say("Who’s in")),
    seats.element,
    summary,
    choices,
    estimate,
  );
  stage.replaceChildren(
    h("div", { class: "lobby", tabindex: 0, role: "group", "aria-label": say("Lobby") }, invitation(), table),
  );

  return (room) => {
    seats.draw(room);
    summary.textContent = room.summary.join(" · ");
    const change = room.tools.find((tool) => tool.group === "options");
    const { game, options } = room;
    if (!change || !options) return;
    redraw(choices, null, () =>
      presets.map((preset) =>
        h(
          "button",
          {
            class: "button small",
            "data-tool": change.id,
            onclick: () => act(change.id, { options: preset.options }),
          },
          preset.label,
        ),
      ),
    );
    presets.forEach((preset, index) => {
      const holds = Object.entries(preset.options).every(([name, value]) => options[name] === value);
      choices.children[index].setAttribute("aria-pressed", String(holds));
    });
    showEstimate(estimate, { game, players: Math.max(2, room.seats.length), options });
  };
}
