// A person's banner and name. The name can be left out, so a child can do this alone.

import { banner } from "../art/heraldry.js";
import { icon } from "../art/icons.js";
import { html } from "../dom.js";
import { lobby } from "../lobby.js";
import { actionButton, fieldset } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { t } from "../words.js";
import { preparePlayers } from "./first-visit.js";
import {
  BURGHS,
  addPerson,
  changePerson,
  nameOf,
  personWith,
  removePerson,
  tidyName,
  unusedBurgh,
} from "./people.js";
import { townDrawing } from "./town.js";

export const PENCIL = "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4";

/**
 * Changes a person, or adds one. Answers with them, or null if nothing was saved.
 * @param {Person | null} person
 * @returns {Promise<Person | null>}
 */
export function editPerson(person) {
  let burgh = person?.burgh ?? unusedBurgh();
  /** @type {Person | null} */
  let saved = null;
  const name = html("input", {
    type: "text",
    value: person?.name,
    placeholder: t(`burgh.${burgh}`),
    maxlength: lobby.name_length,
    autocomplete: "off",
    dir: "auto",
  });
  const banners = bannerChoice(burgh, (chosen) => {
    burgh = chosen;
    name.placeholder = t(`burgh.${burgh}`);
  });

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const chosen = { name: tidyName(name.value), burgh, changed: Date.now() };
    if (person) changePerson(person.id, chosen);
    saved ??= person ? personWith(person.id) : addPerson(chosen);
    dialog.close();
  }

  /** @param {Person} leaving */
  async function remove(leaving) {
    if (!(await reallyRemove(leaving))) return;
    removePerson(leaving.id);
    preparePlayers();
    dialog.close();
  }

  const form = html(
    "form",
    { class: "stack person-form", onsubmit },
    fieldset(t("players.banner"), banners),
    html("label", {}, t("players.name"), name),
    html("button", { class: "button primary large" }, icon("check"), t("players.done")),
    person && actionButton({ label: t("players.remove"), run: () => remove(person) }, "bare"),
  );
  const dialog = openDialog(t(person ? "players.edit" : "players.new"), form);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(saved)));
}

/**
 * The big button keeps the player, since that is the one that a child will press.
 * @param {Person} person
 * @returns {Promise<boolean>}
 */
function reallyRemove(person) {
  const keep = { label: t("players.keep"), icon: "check", run: () => dialog.close() };
  const remove = { label: t("players.remove.yes"), run: () => dialog.close("remove") };
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    t("players.remove"),
    townDrawing(person),
    html("p", {}, t("players.remove.question", { who: nameOf(person) })),
    actionButton(keep, "primary large"),
    actionButton(remove, "bare"),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "remove")),
  );
}

/**
 * @param {number} chosen
 * @param {(burgh: number) => void} choose
 */
function bannerChoice(chosen, choose) {
  const labels = BURGHS.map((burgh) => {
    const input = html("input", {
      type: "radio",
      name: "banner",
      checked: burgh === chosen,
      "aria-label": t(`burgh.${burgh}`),
      onchange: () => choose(burgh),
    });
    return html("label", { class: "chip" }, input, html("span", {}, banner(burgh)));
  });
  return html("div", { class: "banner-choice" }, labels);
}
