// A person's banner and name. The name can be left out, so a child can do this alone.

import { banner } from "../art/heraldry.js";
import { icon } from "../art/icons.js";
import { html, metaContent, setText } from "../dom.js";
import { lobby } from "../lobby.js";
import { actionButton, fieldset } from "../ui/buttons.js";
import { confirmedWithCare, openDialog } from "../ui/dialog.js";
import { t } from "../words.js";
import {
  BURGHS,
  isKept,
  nameOf,
  people,
  personWith,
  removePerson,
  sameName,
  savePerson,
  tidyName,
} from "./people.js";
import { townDrawing } from "./town.js";

export const PENCIL = "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4";

/**
 * Changes a person, or keeps a new one. Answers with them, or null if nothing was saved.
 * @param {Person} person
 * @returns {Promise<Person | null>}
 */
export function editPerson(person) {
  let { burgh } = person;
  /** @type {Person | null} */
  let saved = null;
  const name = html("input", {
    type: "text",
    value: person.name,
    placeholder: t(`burgh.${burgh}`),
    maxlength: lobby.name_length,
    autocomplete: "off",
    dir: "auto",
  });
  const problem = html("p", { class: "problem", role: "alert" });
  const banners = bannerChoice(burgh, (chosen) => {
    burgh = chosen;
    name.placeholder = t(`burgh.${burgh}`);
  });

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const chosen = { name: tidyName(name.value), burgh, changed: Date.now() };
    const others = people().filter(({ id }) => id !== person.id);
    if (others.some((other) => other.burgh === burgh && sameName(other.name, chosen.name))) {
      return setText(problem, t("players.error.look_alike"));
    }
    saved = { ...(personWith(person.id) ?? person), ...chosen };
    savePerson(saved);
    dialog.close();
  }

  /** @param {Person} leaving */
  async function remove(leaving) {
    if (!(await reallyRemove(leaving))) return;
    removePerson(leaving.id);
    dialog.close();
  }

  const form = html(
    "form",
    { class: "stack person-form", onsubmit },
    fieldset(t("players.banner"), banners),
    html("label", {}, t("players.name"), name),
    problem,
    namesAreStored(),
    html("button", { class: "button primary large" }, icon("check"), t("players.done")),
    isKept(person.id) &&
      actionButton({ label: t("players.remove"), run: () => remove(person) }, "bare"),
  );
  const dialog = openDialog(t(personWith(person.id) ? "players.edit" : "players.new"), form);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(saved)));
}

/** A public server tells its visitors, wherever it asks for a name. */
export function namesAreStored() {
  return metaContent("torreon-public") ? html("small", {}, t("household.stored")) : null;
}

/** @param {Person} person */
function reallyRemove(person) {
  const labels = { no: t("players.keep"), yes: t("players.remove.yes") };
  const question = html("p", {}, t("players.remove.question", { who: nameOf(person) }));
  return confirmedWithCare(t("players.remove"), labels, townDrawing(person), question);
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
