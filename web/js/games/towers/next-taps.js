import { partsOf } from "../shared.js";
import { HANDFUL } from "./placing.js";

/** @type {GameFace["nextTaps"]} */
export function nextTaps(command, draft) {
  if (command === "add") return ["[data-confirm]", "[data-layout]", "[data-legal]"];
  const owed = command.split("; ").flatMap((move) => partsOf(move).places);
  /** @type {string[]} */
  const placed = draft.placed?.flat() ?? [];
  const latest = placed.at(-1);
  if (!latest) return [`[data-move="${command}"]`, `[data-place="${owed[0]}"]`];

  for (const place of placed) {
    if (!owed.includes(place)) return ["[data-back]"];
    owed.splice(owed.indexOf(place), 1);
  }
  if (!owed.length) return ["[data-confirm]"];
  const here = owed.filter((place) => place === latest).length;
  if (here > 1 && here === owed.length) return ['[data-key="rest"]'];
  const tower = `[data-place="${here ? latest : owed[0]}"]`;
  return here >= HANDFUL ? ['[data-key="handful"]', tower] : [tower];
}
