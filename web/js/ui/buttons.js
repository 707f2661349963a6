import { icon } from "../art/icons.js";
import { html } from "../dom.js";
import { report } from "./notify.js";

/**
 * A button that takes no second press while its action runs, and reports the action's failure.
 * With `data-repeats` every press counts, and each waits for the one before.
 * @param {import("../dom.js").Attributes} attributes
 * @param {() => unknown} run
 * @param {...(import("../dom.js").Child | import("../dom.js").Child[])} children
 */
export function button(attributes, run, ...children) {
  let presses = 0;
  async function onclick() {
    if (presses > 0) {
      if (attributes["data-repeats"]) presses++;
      return;
    }
    try {
      for (presses = 1; presses > 0; presses--) await run();
    } catch (error) {
      report(error);
    } finally {
      presses = 0;
    }
  }
  return html("button", { type: "button", class: "button", ...attributes, onclick }, ...children);
}

/**
 * @param {Action} action
 * @param {string} [style] More classes, such as `primary` or `quiet`.
 */
export function actionButton({ label, icon: name, run }, style = "") {
  const attributes = { class: `button ${style}`, "data-key": label };
  return button(attributes, run, name && icon(name), html("span", {}, label));
}

/**
 * A button that shows only its icon.
 * @param {Required<Action>} action
 * @param {import("../dom.js").Attributes} [attributes]
 */
export function iconButton({ label, icon: name, run }, attributes = {}) {
  const naming = { class: "icon-button", "aria-label": label, title: label, "data-key": label };
  return button({ ...naming, ...attributes }, run, icon(name));
}

/**
 * A row of radio buttons drawn as chips.
 * @param {string} name
 * @param {{ value: string, label: string, picture?: Element }[]} options
 * @param {string | null} chosen
 * @param {(value: string) => unknown} choose
 */
export function chips(name, options, chosen, choose) {
  const labels = options.map(({ value, label, picture }) => {
    const input = html("input", {
      type: "radio",
      name,
      value,
      checked: value === chosen,
      "data-key": `${name}:${value}`,
      onchange: () => Promise.resolve(choose(value)).catch(report),
    });
    return html("label", { class: "chip" }, input, html("span", {}, picture, label));
  });
  return html("div", { class: "chips" }, labels);
}

/**
 * @param {string} legend
 * @param {...(import("../dom.js").Child | import("../dom.js").Child[])} children
 */
export function fieldset(legend, ...children) {
  return html("fieldset", {}, html("legend", {}, legend), ...children);
}
