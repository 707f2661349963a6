import { banner } from "../../art/heraldry.js";
import { html, setText } from "../../dom.js";
import { lobby } from "../../lobby.js";
import { leadingPerson } from "../../players/line-up.js";
import { nameOf, newPerson, people, savePerson, tidyName } from "../../players/people.js";
import { storageNotice } from "../../players/person-dialog.js";
import { chips, fieldset, pageForm } from "../../ui/controls.js";
import { explain } from "../../ui/notify.js";
import { t } from "../../words.js";

/**
 * One field and one button. A refusal is shown beneath them, and what was typed stays.
 * @param {string} label
 * @param {Attributes} attributes These go on the field.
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
  return pageForm(
    "short-form",
    () => submit(field.value).catch((error) => setText(problem, explain(error))),
    html("label", {}, label, field),
    html("button", { class: "button primary large" }, action),
    problem,
  );
}

/**
 * Asks who is playing: one of the household's people, a new one, or a guest.
 * @param {string} action
 * @param {(who: Pick<TakenSeat, "name" | "person">) => Promise<unknown>} submit
 * @param {(string | null)[]} [seated] The ids of those who have a seat already.
 */
export function whoForm(action, submit, seated = []) {
  const known = people().filter(({ id }) => !seated.includes(id));
  const fresh = newPerson();
  const likeliest = known.find(({ id }) => id === leadingPerson()?.id) ?? known.at(0);
  let chosen = (likeliest ?? fresh).id;

  const attributes = { maxlength: lobby.name_length, dir: "auto" };
  const form = shortForm(t("online.name"), attributes, action, (typed) => {
    const person = known.find(({ id }) => id === chosen);
    const name = person?.name ?? tidyName(typed);
    if (chosen === fresh.id) savePerson({ ...fresh, name, changed: Date.now() });
    return submit({ name: name || null, person: chosen || undefined });
  });
  const nameField = /** @type {HTMLElement} */ (form.firstElementChild);
  /** @param {string} id */
  function choose(id) {
    chosen = id;
    nameField.hidden = known.some((person) => person.id === id);
  }
  const options = [
    ...known.map((one) => ({ value: one.id, label: nameOf(one), picture: banner(one.burgh) })),
    { value: fresh.id, label: t("players.new") },
    { value: "", label: t("players.guest") },
  ];
  choose(chosen);
  if (people().length)
    form.prepend(fieldset(t("players.who"), chips("who", options, chosen, choose)));
  form.append(storageNotice() ?? "");
  return form;
}
