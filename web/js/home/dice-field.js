import { html } from "../dom.js";
import { chips, fieldset } from "../ui/buttons.js";
import { t } from "../words.js";

/** @typedef {"server" | "real"} Dice */

/**
 * The choice between dice on the screen and real ones.
 * @param {Dice} chosen
 * @param {(dice: Dice) => void} choose
 */
export function diceField(chosen, choose) {
  const options = ["server", "real"].map((value) => ({ value, label: t(`web.dice.${value}`) }));
  const row = chips("dice", options, chosen, (dice) => choose(dice === "real" ? dice : "server"));
  return fieldset(t("web.dice"), row, html("small", {}, t("web.dice.help")));
}
