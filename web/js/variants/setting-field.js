// One setting's control, drawn from its declaration. It is built once and then kept up to date,
// because a control that is replaced loses the press or the typing that is under way.

import { html, setAttributes, setText } from "../dom.js";
import { chips, fieldset, iconButton, settingRow } from "../ui/controls.js";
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
  if (setting.kind === "choice") return choiceField(key, setting, change);

  const input = html("input", { id: `setting-${setting.name}` });
  const element = settingRow(t(key), input, t(`${key}.help`));
  if (setting.kind === "switch") {
    setAttributes(input, { type: "checkbox", role: "switch" });
    input.addEventListener("change", () => {
      const { checked } = input;
      change(() => checked);
    });
    return { element, show: (_, on) => (input.checked = !!on) };
  }

  const help = /** @type {Element} */ (element.lastElementChild);
  help.before(asStepper(input, t(key), setting.optional, change));
  const caution = html("p", { class: "caution", role: "alert" });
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
 * @param {(change: Change) => void} change
 * @returns {SettingField}
 */
function choiceField(key, { name, options }, change) {
  const labels = options.map((value) => ({ value, label: t(`${key}.${value}`) }));
  const row = chips(name, labels, null, (value) => change(() => value));
  return {
    element: fieldset(t(key), row, html("small", {}, t(`${key}.help`))),
    show(_, value) {
      for (const input of row.querySelectorAll("input")) input.checked = input.value === value;
    },
  };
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
