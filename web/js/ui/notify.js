import { html } from "../dom.js";
import { Refusal } from "../refusal.js";
import { say, t } from "../words.js";
import { speak } from "./speech.js";

const SHORTEST_MS = 3000;
const MS_PER_LETTER = 55;

/**
 * Says something briefly, above everything else.
 * @param {string} text
 */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = html("p", { class: "toast", role: "alert" }, text);
  const dialogs = [...document.querySelectorAll("dialog[open]")];
  (dialogs.at(-1) ?? document.querySelector("main") ?? document.body).append(note);
  speak(text);
  setTimeout(() => note.remove(), SHORTEST_MS + text.length * MS_PER_LETTER);
}

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof Refusal) return say(error.reason);
  if (!wasCalledOff(error)) console.error(error);
  return t("web.error.unexpected");
}

/** @param {unknown} error */
export function report(error) {
  if (!wasCalledOff(error)) toast(explain(error));
}

/** @param {unknown} error */
function wasCalledOff(error) {
  return error instanceof DOMException && error.name === "AbortError";
}
