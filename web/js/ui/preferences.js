import { lobby } from "../lobby.js";
import { showPage } from "../router.js";
import { recall, remember } from "../storage.js";
import { chooseLanguage, language, t } from "../words.js";
import { chips, fieldset } from "./controls.js";
import { openDialog } from "./dialog.js";

export function applyTheme() {
  document.documentElement.dataset.theme = recall("theme") ?? "auto";
}

/** @param {string} code */
export async function switchLanguage(code) {
  await chooseLanguage(code);
  await keepingInput(/** @type {HTMLElement} */ (document.getElementById("page")), showPage);
}

export function showsOdds() {
  return recall("odds") === "on";
}

export function keepsRolling() {
  return recall("rolling") === "on";
}

/** @param {boolean} on */
export function switchKeepRolling(on) {
  remember("rolling", on ? "on" : "off");
}

export function preferenceFields() {
  const languages = Object.entries(lobby.languages).map(([value, label]) => ({ value, label }));
  return [
    fieldset(t("web.language"), chips("language", languages, language(), switchLanguage)),
    remembered("sound", ["on", "off"]),
    remembered("theme", ["auto", "light", "dark"], applyTheme),
    remembered("odds", ["off", "on"]),
  ];
}

/** @returns {Required<Action>} */
export function preferencesAction() {
  const label = t("web.preferences");
  return { label, icon: "sliders", run: () => openDialog(label, preferenceFields()) };
}

/**
 * @param {"sound" | "theme" | "odds"} name
 * @param {string[]} values The first is the default.
 * @param {() => void} [changed]
 */
function remembered(name, values, changed) {
  const options = values.map((value) => ({ value, label: t(`web.${name}.${value}`) }));
  const row = chips(name, options, recall(name) ?? values[0], (value) => {
    remember(name, value);
    changed?.();
  });
  return fieldset(t(`web.${name}`), row);
}

const FIELDS = "input[type=text], input[type=radio], select, details";

/**
 * Carries what a visitor has typed and chosen over to the same page drawn again.
 * @param {Element} container
 * @param {() => Promise<unknown>} redraw
 */
async function keepingInput(container, redraw) {
  const before = [...container.querySelectorAll(FIELDS)];
  await redraw();
  const after = [...container.querySelectorAll(FIELDS)];
  const alike =
    before.length === after.length &&
    before.every((field, index) => field.tagName === after[index].tagName);
  if (alike) before.forEach((field, index) => copyInput(field, after[index]));
}

/**
 * @param {any} old
 * @param {any} fresh A field of the same kind.
 */
function copyInput(old, fresh) {
  if (old instanceof HTMLDetailsElement) {
    fresh.open = old.open;
  } else if (old.type === "radio") {
    if (old.checked && !fresh.checked) fresh.click();
  } else if (old.value !== old.defaultValue && old.value !== fresh.value) {
    fresh.value = old.value;
    for (const name of ["input", "change"]) fresh.dispatchEvent(new Event(name, { bubbles: true }));
  }
}
