import { h, patch } from "../../js/lib/dom.js";

export function mount({ stage }) {
  return {
    draw: ({ view, over }) => patch(stage, h("p", { class: "hot-seat", "data-over": over }, view.game.dare)),
    play: async () => {},
    card: () => null,
  };
}
