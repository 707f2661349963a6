import { html, setText } from "../../dom.js";
import { lobby } from "../../lobby.js";
import { leadingPerson } from "../../players/line-up.js";
import { recall, remember } from "../../storage.js";
import { explain } from "../../ui/notify.js";
import { t } from "../../words.js";

/**
 * One field and one button. A refusal is shown beneath them, and what was typed stays.
 * @param {string} label
 * @param {import("../../dom.js").Attributes} attributes The field's.
 * @param {string} action
 * @param {(value: string) => Promise<unknown>} submit
 */
export function shortForm(label, attributes, action, submit) {
  const field = html("input", {
    type: "text",
    autocomplete: "off",
    autofocus: true,
    ...attributes,
  });
  const problem = html("p", { class: "problem", role: "alert" });
  let sending = false;

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (sending) return;
    sending = true;
    await submit(field.value).catch((error) => setText(problem, explain(error)));
    sending = false;
  }
  return html(
    "form",
    { class: "short-form", onsubmit },
    html("label", {}, label, field),
    html("button", { class: "button primary large" }, action),
    problem,
  );
}

/**
 * @param {string} action
 * @param {(name: string) => Promise<unknown>} submit
 */
export function nameForm(action, submit) {
  const value = leadingPerson()?.name || recall("name");
  const attributes = { value, maxlength: lobby.name_length, dir: "auto" };
  return shortForm(t("online.name"), attributes, action, (name) => {
    remember("name", name);
    return submit(name);
  });
}
