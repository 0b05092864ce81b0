/** The sheet that changes a room's options, decks and finishing time. Its fields are those of the game's set-up page. */

import { h, inputs } from "../lib/dom.js";
import { ask } from "../lib/requests.js";
import { say } from "../lib/sentences.js";
import { act, device } from "../room/act.js";
import { choices } from "../room/blanks.js";
import { closeSheets, openSheet } from "../room/sheet.js";
import { asItIsNow, offersAt, playerCount, state } from "../room/state.js";
import { showEstimate } from "./estimate.js";
import { chosenOptions, optionsAreValid, showOptions, watchOptions } from "./option-fields.js";

/** @param {import("../room/types.js").Offer} offer */
export async function openOptions(offer) {
  const { room } = state;
  const { page, options, decks } = await ask(`rooms/${room.code}/set-up`, { token: device.token });
  const fields = new DOMParser().parseFromString(page, "text/html").getElementById("game-options");
  const estimate = h("p", { class: "estimate", "aria-live": "polite" });
  const button = h("button", { class: "button main" }, say("Save"));
  const save = h("div", { class: "go stack" }, estimate, button);
  const [time] = offersAt("time");
  const form = h("form", { class: "stack", autocomplete: "off" }, fields, time && timeField(time), save);
  if (room.discreet) form.dataset.private = "all";
  showOptions(form, options);
  for (const deck of inputs(form, "[name=deck]")) deck.checked = decks.includes(deck.value);
  for (const link of form.querySelectorAll("a")) link.target = "_blank";

  // What only another game's form can leave out stays left out.
  const listed = inputs(form, "[name=without]").map(({ value }) => value);
  const elsewhere = options.without?.filter((/** @type {string} */ tag) => !listed.includes(tag));
  const chosen = () => {
    const all = chosenOptions(form);
    return elsewhere ? { ...all, without: [...all.without, ...elsewhere] } : all;
  };

  watchOptions(form, () => {
    if (!room.discreet && optionsAreValid(form))
      showEstimate(estimate, { game: room.game, players: playerCount(state.room), options: chosen() });
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const data = new FormData(form);
    const minutes = data.get("minutes");
    const then = minutes ? () => act(time.id, { minutes }, closeSheets) : closeSheets;
    act(offer.id, { options: chosen(), decks: data.getAll("deck") }, then);
  });
  openSheet(offer.label, () => asItIsNow(offer) && state.room.game === room.game && form);
}

/** @param {import("../room/types.js").Offer} offer Nothing is ticked, so saving leaves the time as it was. */
function timeField({ label, blanks = [] }) {
  const unticked = blanks.map((blank) =>
    choices({ ...blank, choices: blank.choices.map((choice) => ({ ...choice, chosen: false })) }),
  );
  const fields = h("div", { class: "fields" }, unticked);
  return h("details", { class: "time panel" }, h("summary", {}, label), fields);
}
