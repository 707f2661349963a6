// One setting's control, drawn from its declaration. It is built once and then kept up to date,
// because a control that is replaced loses the press or the typing that is under way.

import { html, setText } from "../dom.js";
import { chips, fieldset, iconButton } from "../ui/buttons.js";
import { t } from "../words.js";

/** @typedef {(current: SettingValue, setting: Setting) => SettingValue} Change */
/** @typedef {{ text: string, given: SettingValue }} Problem */
/**
 * @typedef {object} SettingField
 * @property {HTMLElement} element
 * @property {(setting: Setting, value: SettingValue, problem?: Problem) => void} show
 */

/**
 * @param {string} game
 * @param {Setting} setting
 * @param {(change: Change) => void} change
 * @returns {SettingField}
 */
export function settingField(game, setting, change) {
  const key = `${game}.setting.${setting.name}`;
  const help = html("small", { id: `help-${setting.name}` }, t(`${key}.help`));
  if (setting.kind === "choice") return choiceField(key, setting, help, change);

  const input = html("input", { id: `setting-${setting.name}`, "aria-describedby": help.id });
  const label = html("label", { for: input.id }, t(key));
  /** @param {HTMLElement[]} parts */
  const row = (...parts) => html("div", { class: "setting" }, label, parts);
  if (setting.kind === "switch") {
    return { element: row(asSwitch(input, change), help), show: (_, on) => (input.checked = !!on) };
  }

  const caution = html("p", { class: "caution", role: "alert" });
  const element = row(asStepper(input, t(key), setting.optional, change), help);
  let typing = false;
  input.addEventListener("input", () => (typing = true));
  for (const name of ["change", "blur"]) input.addEventListener(name, () => (typing = false));
  return {
    element,
    show(current, value, problem) {
      const { low, high } = /** @type {NumberSetting} */ (current);
      setText(help, `${t(`${key}.help`)} ${t("web.range", { low, high })}`);
      input.defaultValue = String(value ?? "");
      const text = String((problem ? problem.given : value) ?? "");
      if (!typing && input.value !== text) input.value = text;
      input.setAttribute("aria-invalid", String(Boolean(problem)));
      if (!problem) return caution.remove();
      setText(caution, problem.text);
      if (!caution.parentNode) element.append(caution);
    },
  };
}

/**
 * @param {string} key
 * @param {ChoiceSetting} setting
 * @param {HTMLElement} help
 * @param {(change: Change) => void} change
 * @returns {SettingField}
 */
function choiceField(key, { name, options }, help, change) {
  const labels = options.map((value) => ({ value, label: t(`${key}.${value}`) }));
  const row = chips(name, labels, null, (value) => change(() => value));
  return {
    element: fieldset(t(key), row, help),
    show(_, value) {
      for (const input of row.querySelectorAll("input")) input.checked = input.value === value;
    },
  };
}

/**
 * @param {HTMLInputElement} input
 * @param {(change: Change) => void} change
 */
function asSwitch(input, change) {
  Object.assign(input, { type: "checkbox", role: "switch" });
  input.addEventListener("change", () => {
    const { checked } = input;
    change(() => checked);
  });
  return input;
}

/**
 * @param {HTMLInputElement} input
 * @param {string} label
 * @param {boolean} optional Whether an empty field means no limit.
 * @param {(change: Change) => void} change
 */
function asStepper(input, label, optional, change) {
  Object.assign(input, { type: "text", inputMode: "numeric", placeholder: optional ? "∞" : "" });
  input.addEventListener("change", () => {
    const text = input.value.trim();
    change(() => (/^\d{1,9}$/.test(text) ? Number(text) : text || (optional ? null : text)));
  });

  /** @param {"minus" | "plus"} direction */
  function step(direction) {
    /** @type {Change} */
    const stepped = (current, setting) => {
      const { low, high } = /** @type {NumberSetting} */ (setting);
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
