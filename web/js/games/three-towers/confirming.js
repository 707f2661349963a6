// Shows what a move would do before it is made, and asks about one that a player may regret.

import { movePicture } from "../../art/heraldry.js";
import { icon } from "../../art/icons.js";
import { html } from "../../dom.js";
import { button } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { t } from "../../words.js";
import { labelOf, partsOf } from "../shared.js";

export const SUGGESTED = { class: "button primary large", "data-next": true };

/**
 * @param {ActingView<ThreeTowers>} view
 * @param {string} move
 */
export function riskOf(view, move) {
  return view.choices.risks?.[move];
}

/**
 * For a dead end, the tower shows its padlock, and going back is the suggested button.
 * @param {Turn<ThreeTowers>} turn
 * @param {string} move
 * @returns {Controls}
 */
export function previewing(turn, move) {
  const { view, revise } = turn;
  const label = labelOf(view, move);
  const deadEnd = riskOf(view, move) === "dead_end";
  /** @type {Marks} */
  const marks = {};
  const { verb, places } = partsOf(move);
  for (const [index, place] of places.entries()) {
    const preview = view.choices.previews?.[move][index];
    marks[place] = deadEnd ? { preview } : { label, preview, chosen: true };
  }
  const goBack = () => revise({ verb: undefined, picked: [] });
  const back = button(
    { "data-back": true, ...(deadEnd && { ...SUGGESTED, class: "button primary" }) },
    goBack,
    icon("back"),
    html("span", {}, t("web.back")),
  );
  const confirm = button(
    { "data-move": move, ...(!deadEnd && { ...SUGGESTED, "data-confirm": true }) },
    () => play(turn, move),
    movePicture(deadEnd ? "blocked" : verb),
    html("span", {}, t(deadEnd ? "web.dead_end.anyway" : `web.verb.${verb}`)),
  );
  return {
    prompt: deadEnd ? t("web.dead_end.question") : t("web.prompt.preview", { move: label }),
    urgent: deadEnd,
    actions: [back, confirm],
    marks,
    pick(place) {
      // A second tap on the tower confirms, but not a dead end: it may be half of a double tap.
      if (!marks[place]) goBack();
      else if (!deadEnd) play(turn, move);
    },
  };
}

/**
 * @param {Turn<ThreeTowers>} turn
 * @param {string} move
 */
export async function play({ view, send }, move) {
  if (riskOf(view, move) === "losing") {
    if (await confirmed(t("web.losing"), t("web.losing.question"))) await send(move);
    return;
  }
  const wastesRaze = !move.startsWith("raze") && view.moves.some((one) => one.startsWith("raze"));
  const warning = t("web.waste.question", { six: Number(view.rules.sides) });
  if (!wastesRaze || (await confirmed(t("web.waste"), warning))) await send(move);
}
