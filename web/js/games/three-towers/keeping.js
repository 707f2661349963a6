// Choosing which of two dice to keep.

import { dieDrawing } from "../../art/dice.js";
import { html, spokenAs } from "../../dom.js";
import { button } from "../../ui/controls.js";
import { t } from "../../words.js";
import { labelOf } from "../shared.js";

/**
 * @param {Turn<ThreeTowers>} turn
 * @param {KeepableDie[]} dice
 * @returns {Controls}
 */
export function keeping({ view, send }, dice) {
  const anyUseful = dice.some(({ useful }) => useful);
  const buttons = dice.map(({ move, die, useful }) => {
    const offer = labelOf(view, move);
    const label = useful ? offer : `${offer}. ${t("house.two-dice.useless")}`;
    const attributes = {
      class: "picture-button keepable",
      title: label,
      "data-move": move,
      "data-next": useful || !anyUseful,
      "data-futile": !useful,
    };
    const caption = html("span", {}, t(useful ? "house.two-dice.keep" : "house.two-dice.useless"));
    const picture = dieDrawing(die, Number(view.rules.sides));
    return button(attributes, () => send(move), spokenAs(label, picture, caption));
  });
  return {
    prompt: t(anyUseful ? "house.two-dice.prompt" : "house.two-dice.neither"),
    essential: true,
    actions: [html("div", { class: "kinds" }, buttons)],
  };
}
