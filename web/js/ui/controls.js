// Buttons, and the other pieces that forms share.

import { icon } from "../art/icons.js";
import { html } from "../dom.js";
import { report } from "./notify.js";

/**
 * A button that takes no second press while its action runs, and reports the action's failure.
 * With `data-repeats` every press counts, and each waits for the one before.
 * @param {Attributes} attributes
 * @param {() => unknown} run
 * @param {...Content} children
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
 * @param {string} [style] More classes, such as `primary` or `bare`.
 */
export function actionButton({ label, icon: name, run }, style = "") {
  const attributes = { class: `button ${style}`, "data-key": label };
  return button(attributes, run, name && icon(name), html("span", {}, label));
}

/**
 * A button that shows only its icon.
 * @param {Required<Action>} action
 * @param {Attributes} [attributes]
 */
export function iconButton({ label, icon: name, run }, attributes = {}) {
  const naming = { class: "icon-button", "aria-label": label, title: label, "data-key": label };
  return button({ ...naming, ...attributes }, run, icon(name));
}

/**
 * A checkbox or a radio button, drawn as a button that stays pressed.
 * @param {HTMLInputElement} input
 * @param {...Content} label
 */
export function chip(input, ...label) {
  return html("label", { class: "chip" }, input, html("span", {}, ...label));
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
    return chip(input, picture, label);
  });
  return html("div", { class: "chips" }, labels);
}

/**
 * @param {string} legend
 * @param {...Content} children
 */
export function fieldset(legend, ...children) {
  return html("fieldset", {}, html("legend", {}, legend), ...children);
}

/**
 * A row with a label on the left, its control on the right, and any help beneath.
 * @param {string} label
 * @param {HTMLElement} input It needs an id.
 * @param {string} [help]
 */
export function settingRow(label, input, help) {
  const described = help && html("small", { id: `${input.id}-help` }, help);
  if (described) input.setAttribute("aria-describedby", described.id);
  return html(
    "div",
    { class: "setting" },
    html("label", { for: input.id }, label),
    input,
    described,
  );
}

/**
 * Content that is folded away under a title.
 * @param {string} title
 * @param {...Content} content
 */
export function folded(title, ...content) {
  return html("details", {}, html("summary", {}, title), ...content);
}

/**
 * A form that the page handles itself. Like a button, it takes one submission at a time.
 * @param {string} className
 * @param {() => unknown} submit
 * @param {...Content} content
 */
export function pageForm(className, submit, ...content) {
  let submitting = false;
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (submitting) return;
    submitting = true;
    await Promise.resolve().then(submit).catch(report);
    submitting = false;
  }
  return html("form", { class: className, onsubmit }, ...content);
}
