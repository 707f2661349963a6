// One setting's control, drawn from its declaration.

import { html } from "../dom.js";
import { chips, fieldset, iconButton } from "../ui/buttons.js";
import { t } from "../words.js";

/** @typedef {(current: SettingValue) => SettingValue} Change */
/** @typedef {{ text: string, given: SettingValue } | null} Problem */

/**
 * @param {Variant} variant
 * @param {Setting} setting
 * @param {Problem} problem
 * @param {(change: Change) => void} change
 */
export function settingField({ game, rules }, setting, problem, change) {
  const { name, kind, mark } = setting;
  const key = `${game}.setting.${name}`;
  const range =
    kind === "number" ? ` ${t("web.range", { low: setting.low, high: setting.high })}` : "";
  const help = html(
    "small",
    { id: `help-${name}` },
    `${t(`${key}.help`)}${range} `,
    html("span", { class: "mark", "data-mark": mark }, t(`mark.${mark}`)),
  );
  if (kind === "choice") {
    const options = setting.options.map((value) => ({ value, label: t(`${key}.${value}`) }));
    return fieldset(
      t(key),
      chips(name, options, String(rules[name]), (value) => change(() => value)),
      help,
    );
  }
  const shared = { id: `setting-${name}`, "data-key": name, "aria-describedby": help.id };
  const control =
    kind === "switch"
      ? switchControl(shared, rules[name] === true, change)
      : stepper(shared, t(key), setting, problem ? problem.given : rules[name], change);
  return html(
    "div",
    { class: "setting" },
    html("label", { for: shared.id }, t(key)),
    control,
    help,
    problem && html("p", { class: "caution", role: "alert" }, problem.text),
  );
}

/**
 * @param {import("../dom.js").Attributes} attributes
 * @param {boolean} checked
 * @param {(change: Change) => void} change
 */
function switchControl(attributes, checked, change) {
  const input = html("input", { ...attributes, type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => change(() => input.checked));
  return input;
}

/**
 * @param {import("../dom.js").Attributes} attributes
 * @param {string} label
 * @param {NumberSetting} setting
 * @param {SettingValue} value
 * @param {(change: Change) => void} change
 */
function stepper(attributes, label, { low, high, optional }, value, change) {
  const placeholder = optional ? "∞" : null;
  const input = html("input", {
    ...attributes,
    type: "text",
    inputmode: "numeric",
    value,
    placeholder,
  });
  input.addEventListener("change", () => {
    const text = input.value.trim();
    change(() => (/^\d{1,9}$/.test(text) ? Number(text) : text || (optional ? null : text)));
  });

  /** @param {"minus" | "plus"} direction */
  function step(direction) {
    /** @type {Change} */
    const stepped = (current) => {
      if (current === null) return low;
      const next = Number(current) + (direction === "plus" ? 1 : -1);
      return next < low && optional ? null : Math.max(low, Math.min(next, high));
    };
    const action = {
      label: t(`web.${direction}`, { label }),
      icon: direction,
      run: () => change(stepped),
    };
    return iconButton(action, { "data-repeats": true });
  }
  return html("div", { class: "stepper" }, step("minus"), input, step("plus"));
}
