// The controls that set up a position. Python says which there are, and what each one does.

import { dieDrawing } from "../../art/dice.js";
import { html } from "../../dom.js";
import { button } from "../../ui/controls.js";
import { say } from "../../words.js";

/**
 * What can be done to the chosen plot or tower.
 * @param {CoachAnalysis} analysis
 * @param {Rules} rules
 * @param {(value: string) => void} use
 */
export function toolButtons({ tools }, rules, use) {
  return tools.map(({ value, label, die }) => {
    const attributes = { "data-key": `tool:${value}`, "data-tool": value, "data-repeats": true };
    const run = () => use(value);
    if (!die) return button(attributes, run, say(label));
    const naming = { class: "face-button", "aria-label": say(label), title: say(label) };
    return button({ ...attributes, ...naming }, run, dieDrawing(die, Number(rules.sides)));
  });
}

/**
 * @param {CoachAnalysis} analysis
 * @param {NamedPlayer[]} players
 * @param {(name: string, value: string) => void} edit
 */
export function fieldSelects({ fields }, players, edit) {
  return fields.map(({ name, label, value, choices }) => {
    const options = choices.map((choice) =>
      html(
        "option",
        { value: choice.value, selected: choice.value === value },
        say(choice.label, players),
      ),
    );
    const select = html("select", { id: `coach-${name}`, "data-key": name }, options);
    select.addEventListener("change", () => edit(name, select.value));
    return html("div", {}, html("label", { for: select.id }, say(label, players)), select);
  });
}
