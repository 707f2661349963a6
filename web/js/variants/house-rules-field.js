// A switch for each house rule on offer.

import { html, setAttributes } from "../dom.js";
import { folded, settingRow } from "../ui/controls.js";
import { say, t } from "../words.js";
import { houseRulesOf } from "./variant-draft.js";

/**
 * @param {Variant} variant
 * @param {(name: string, on: boolean) => void} change
 */
export function houseRulesField(variant, change) {
  const switches = variant.house_rules.map((rule) => houseSwitch(rule, change));
  const rows = switches.map(({ row }) => row);
  const element = folded(t("house.title"), html("div", { class: "stack" }, rows));
  setAttributes(element, { class: "house-rules", hidden: !switches.length });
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
  const input = html("input", {
    id: `house-${name}`,
    type: "checkbox",
    role: "switch",
    value: name,
  });
  input.addEventListener("change", () => change(name, input.checked));
  return { input, row: settingRow(say(title), input, `${say(text)} (${say(whose)})`) };
}
