// A person's banner and name. The name can be left out, so a child can do this alone.

import { banner } from "../art/heraldry.js";
import { icon } from "../art/icons.js";
import { html, metaContent, setText } from "../dom.js";
import { lobby } from "../lobby.js";
import { actionButton, chip, fieldset, pageForm } from "../ui/controls.js";
import { confirmedWithCare, openDialog, untilClosed } from "../ui/dialog.js";
import { t } from "../words.js";
import {
  BURGHS,
  isSaved,
  nameOf,
  people,
  personWith,
  removePerson,
  sameName,
  savePerson,
  tidyName,
} from "./people.js";
import { townDrawing } from "./town.js";

/**
 * Changes a person, or saves a new one. Answers with them, or null if nothing was saved.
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

  function save() {
    const chosen = { name: tidyName(name.value), burgh, changed: Date.now() };
    const others = people().filter(({ id }) => id !== person.id);
    if (others.some((other) => other.burgh === burgh && sameName(other.name, chosen.name))) {
      return setText(problem, t("players.error.look_alike"));
    }
    saved = { ...(personWith(person.id) ?? person), ...chosen };
    savePerson(saved);
    dialog.close();
  }

  async function remove() {
    const labels = { no: t("players.keep"), yes: t("players.remove.yes") };
    const question = html("p", {}, t("players.remove.question", { who: nameOf(person) }));
    if (!(await confirmedWithCare(t("players.remove"), labels, townDrawing(person), question)))
      return;
    removePerson(person.id);
    dialog.close();
  }

  const form = pageForm(
    "stack person-form",
    save,
    fieldset(t("players.banner"), banners),
    html("label", {}, t("players.name"), name),
    problem,
    storageNotice(),
    html("button", { class: "button primary large" }, icon("check"), t("players.done")),
    isSaved(person.id) && actionButton({ label: t("players.remove"), run: remove }, "bare"),
  );
  const dialog = openDialog(t(personWith(person.id) ? "players.edit" : "players.new"), form);
  return untilClosed(dialog).then(() => saved);
}

/** A public server tells its visitors, wherever it asks for a name. */
export function storageNotice() {
  return metaContent("torreon-public") ? html("small", {}, t("household.stored")) : null;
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
    return chip(input, banner(burgh));
  });
  return html("div", { class: "banner-choice" }, labels);
}
