// A switch for each house rule on offer.

import { html } from "../dom.js";
import { say, t } from "../words.js";
import { houseRulesOf } from "./variant-draft.js";

/**
 * @param {Variant} variant
 * @param {(name: string, on: boolean) => void} change
 */
export function houseRulesField(variant, change) {
  const switches = variant.house_rules.map((rule) => houseSwitch(rule, change));
  const rows = html("div", { class: "stack" }, ...switches.map(({ row }) => row));
  const element = html(
    "details",
    { class: "house-rules", hidden: !switches.length },
    html("summary", {}, t("house.title")),
    rows,
  );
  element.open = houseRulesOf(variant).length > 0 || variant.house_rules.some((r) => !r.built_in);
  return {
    element,
    /** @param {Variant} shown */
    show(shown) {
      const chosen = houseRulesOf(shown);
      for (const { input } of switches) input.checked = chosen.includes(input.value);
    },
  };
}

/**
 * @param {HouseRuleData} rule
 * @param {(name: string, on: boolean) => void} change
 */
function houseSwitch({ name, title, text, whose }, change) {
  const help = html("small", { id: `help-house-${name}` }, `${say(text)} (${say(whose)})`);
  const input = html("input", {
    id: `house-${name}`,
    type: "checkbox",
    role: "switch",
    value: name,
    "aria-describedby": help.id,
  });
  input.addEventListener("change", () => change(name, input.checked));
  const label = html("label", { for: input.id }, say(title));
  return { input, row: html("div", { class: "setting" }, label, input, help) };
}
