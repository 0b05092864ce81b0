/** The sheet that changes a room's options and decks. Its fields are those of the game's set-up page. */

import { ask } from "./api.js";
import { h } from "./dom.js";
import { showEstimate } from "./estimate.js";
import { chosenOptions, inputs, showOptions, watchOptions } from "./option-fields.js";
import { everyone } from "./people.js";
import { say } from "./say.js";
import { closeOnceItCounts, openSheet } from "./sheet.js";

/** @import { Act, Offer, Room } from "./types.js" */

/**
 * @param {Offer} offer
 * @param {Room} room
 * @param {string} token
 * @param {Act} act
 */
export async function openOptions(offer, room, token, act) {
  const { page, options, decks } = await ask(`rooms/${room.code}/set-up`, { token });
  const fields = new DOMParser().parseFromString(page, "text/html").getElementById("game-options");
  const estimate = h("p", { class: "quiet", "aria-live": "polite" });
  const save = h("div", { class: "go stack" }, h("button", { class: "button main" }, say("Save")));
  const form = h("form", { class: "stack", autocomplete: "off" }, fields, estimate, save);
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

  const players = Math.max(2, everyone(room).filter(({ seat }) => seat !== null).length);
  watchOptions(form, () => {
    if (!room.discreet && inputs(form, "[data-option]").every((input) => input.validity.valid))
      showEstimate(estimate, { game: room.game, players, options: chosen() });
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    closeOnceItCounts();
    act(offer.id, { options: chosen(), decks: new FormData(form).getAll("deck") });
  });
  openSheet(offer.label, form);
}
