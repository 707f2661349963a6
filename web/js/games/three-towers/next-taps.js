import { partsOf } from "../shared.js";

/** @type {GameFace["nextTaps"]} */
export function nextTaps(command) {
  const { verb, places } = partsOf(command);
  const wanted = places.map((place) => `[data-place="${place}"]`);
  const wronglyChosen = `[data-chosen]${wanted.map((place) => `:not(${place})`).join("")}`;
  return [
    `[data-move="${command}"]`,
    ".actions:has([data-confirm]) [data-back]",
    wronglyChosen,
    `[data-verb="${verb}"]:not([aria-pressed="true"])`,
    ...wanted.map((place) => `${place}:not([data-chosen])`),
  ];
}
