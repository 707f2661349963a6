import { burghColour } from "../art/heraldry.js";
import { drawing, svg } from "../dom.js";
import { faceOf } from "../games/index.js";
import { lobby } from "../lobby.js";
import { t } from "../words.js";

/** Every feat of every game, in the order in which their pennants hang. */
export function allFeats() {
  return lobby.games.flatMap(({ name, feats }) => feats.map((feat) => ({ game: name, feat })));
}

/**
 * @param {string} game
 * @param {string} feat
 */
export function featName(game, feat) {
  return t(`${game}.feat.${feat}`);
}

/**
 * @param {string} game
 * @param {string} feat
 * @param {number | null} burgh Whose colour it has. One that is not yet earned has none.
 */
export function pennant(game, feat, burgh) {
  const picture = faceOf(game).featPictures?.[feat]?.();
  const cloth = { d: "M4 5h60v52L34 86 4 57z", fill: burgh ? burghColour(burgh) : "none" };
  return drawing(
    burgh ? "pennant" : "pennant unearned",
    68,
    88,
    svg("path", { class: "pennant-cloth", ...cloth }),
    svg("path", { class: "pennant-rod", d: "M2 5h64" }),
    svg("circle", { class: "pennant-disc", cx: 34, cy: 37, r: 26 }),
    svg("g", { class: "pennant-picture", transform: "translate(13.6 16.6) scale(0.85)" }, picture),
  );
}
