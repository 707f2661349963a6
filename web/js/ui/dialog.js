import { html } from "../dom.js";
import { t } from "../words.js";
import { actionButton, iconButton } from "./controls.js";

/**
 * Shows a modal dialog, which removes itself when it closes.
 * @param {string} title
 * @param {...Content} content
 */
export function openDialog(title, ...content) {
  const dialog = html("dialog", { "aria-label": title });
  const close = iconButton({ label: t("web.close"), icon: "close", run: () => dialog.close() });
  dialog.append(
    html("div", { class: "dialog-head" }, html("h2", {}, title), close),
    html("div", { class: "dialog-body stack" }, ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => {
    // The backdrop counts as the dialog itself. A double click that opened it must not close it.
    if (event.target === dialog && event.detail === 1) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Resolves with whatever was given to the dialog's `close`.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>}
 */
export function untilClosed(dialog) {
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue)),
  );
}

/**
 * Asks a question, and answers with the chosen value, or null if the dialog is dismissed.
 * @template Value
 * @param {string} title
 * @param {string} question
 * @param {{ label: string, value: Value }[]} answers
 * @returns {Promise<Value | null>}
 */
export async function ask(title, question, answers) {
  const buttons = answers.map(({ label }, index) =>
    actionButton({ label, run: () => dialog.close(`${index}`) }, "primary"),
  );
  const cancel = actionButton({ label: t("web.cancel"), run: () => dialog.close() });
  const row = html("div", { class: "row" }, buttons, cancel);
  const dialog = openDialog(title, html("p", {}, question), row);
  const chosen = await untilClosed(dialog);
  return chosen ? answers[Number(chosen)].value : null;
}

/**
 * Asks about something that cannot be undone. The big button declines, since that is the one that
 * a child will press.
 * @param {string} title
 * @param {{ no: string, yes: string }} labels
 * @param {...Element} content
 * @returns {Promise<boolean>}
 */
export async function confirmedWithCare(title, { no, yes }, ...content) {
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    title,
    content,
    actionButton({ label: no, icon: "check", run: () => dialog.close() }, "primary large"),
    actionButton({ label: yes, run: () => dialog.close("yes") }, "bare"),
  );
  return (await untilClosed(dialog)) === "yes";
}

/**
 * @param {string} title Also the label of the button that agrees.
 * @param {string} question
 */
export async function confirmed(title, question) {
  return (await ask(title, question, [{ label: title, value: true }])) === true;
}
