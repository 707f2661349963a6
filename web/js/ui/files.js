import { html } from "../dom.js";
import { t } from "../words.js";
import { openDialog } from "./dialog.js";
import { report, toast } from "./notify.js";

const KEEP_DOWNLOAD_MS = 60_000;

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const address = URL.createObjectURL(content);
  html("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), KEEP_DOWNLOAD_MS);
}

/**
 * Lets the user pick a file, and reports a failure to use it. If they pick none, nothing happens.
 * Any file may be picked, because iOS greys out a wanted type that it does not know.
 * @param {(file: File) => unknown} use
 */
export function pickFile(use) {
  const input = html("input", { type: "file", hidden: true });
  const open = new AbortController();
  const { signal } = open;
  function end() {
    open.abort();
    input.remove();
  }
  input.addEventListener("change", async () => {
    open.abort();
    try {
      if (input.files?.[0]) await use(input.files[0]);
    } catch (error) {
      report(error);
    } finally {
      end();
    }
  });
  input.addEventListener("cancel", end);
  // Older browsers do not tell of a cancelled picker.
  addEventListener("pointerdown", end, { signal });
  document.body.append(input);
  input.click();
}

/**
 * Copies text or, where the browser forbids that, shows it ready to be copied.
 * @param {string} title
 * @param {string} text
 */
export async function copy(title, text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(t("web.copied"));
  } catch {
    const field = html("input", { type: "text", readonly: true, value: text, "aria-label": title });
    openDialog(title, field);
    field.select();
  }
}
