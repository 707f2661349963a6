// Takes what a visitor has typed and chosen from a page to the same page drawn again.

const FIELDS = "input[type=text], input[type=radio], textarea, select, details";

/**
 * @param {Element} container
 * @param {() => Promise<unknown>} redraw
 */
export async function keepingInput(container, redraw) {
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
