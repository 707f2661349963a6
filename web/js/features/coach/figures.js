// Chances as text, always with what kind of figure they are.

import { banner } from "../../art/heraldry.js";
import { html } from "../../dom.js";
import { lobby } from "../../lobby.js";
import { actionButton } from "../../ui/controls.js";
import { decimal, percent, say, t } from "../../words.js";
import { solveWithDialog } from "../solving/solve.js";

/** @typedef {CoachBasis & { too_rough: boolean }} Judged */

const TENTHS = 1000;

/**
 * @param {number} share
 * @param {Pick<CoachBasis, "basis">} judged
 * @param {number | null} likelyError
 */
export function chanceText(share, { basis }, likelyError) {
  const figure = percent(share, 1);
  if (likelyError) {
    const error = decimal(Math.ceil(likelyError * TENTHS) / 10);
    return t("coach.about_within", { figure, error });
  }
  return basis === "bounds" ? t("coach.about", { figure }) : figure;
}

/**
 * The text is empty where the estimate is too rough to show.
 * @param {CoachFigure} figure
 * @param {Judged} judged
 */
export function figureText({ chance, bounds, likely_error: error }, judged) {
  if (judged.too_rough) return "";
  if (!bounds) return chanceText(chance, { basis: "exact" }, error);
  // Bounds are rounded outwards, so that the rounded bound is still true.
  const low = percent(Math.floor(bounds[0] * TENTHS) / TENTHS, 1);
  return t("coach.between", { low, high: percent(Math.ceil(bounds[1] * TENTHS) / TENTHS, 1) });
}

/**
 * A change in percentage points, with its sign.
 * @param {number} change
 */
export function points(change) {
  const tenths = Math.round(change * TENTHS);
  return `${["−", "", "+"][Math.sign(tenths) + 1]}${decimal(Math.abs(tenths) / 10)}`;
}

/** @param {Pick<Judged, "basis" | "too_rough">} judged */
export function basisTag({ basis, too_rough: rough }) {
  const attributes = { class: "coach-basis", "data-basis": basis };
  return html("span", attributes, rough ? t("coach.too_rough.mark") : t(`coach.basis.${basis}`));
}

/**
 * Says what the figures are and, if they are estimates, how to get exact ones.
 * @param {Judged} judged
 * @param {Pick<View, "game" | "rules">} variant
 * @param {() => unknown} onSolved
 */
export function basisNote(judged, { game, rules }, onSolved) {
  const { basis, solvable, way_to_exact: way } = judged;
  async function run() {
    if (await solveWithDialog({ game, rules }, t("coach.web.solving"))) await onSolved();
  }
  const here = solvable && lobby.features.includes("solving");
  const meaning = judged.too_rough ? t("coach.too_rough") : t(`coach.basis.${basis}.help`);
  const words = [meaning, way && !here && say(way)].filter(Boolean);
  return html(
    "div",
    { class: "row coach-note" },
    html("small", {}, words.join(" ")),
    here && actionButton({ label: t("coach.web.solve"), run }),
  );
}

/**
 * Each player's banner and name, with a figure.
 * @param {NamedPlayer[]} players
 * @param {string[]} figures
 */
export function standings(players, figures) {
  return players.map(({ burgh, title }, index) =>
    html(
      "span",
      { class: "coach-standing" },
      banner(burgh),
      html("bdi", { class: "one-line" }, say(title)),
      " ",
      html("b", {}, figures[index]),
    ),
  );
}

/**
 * The standings after some steps of a reviewed game. At the end of a won game they are exact.
 * @param {number} step
 * @param {CoachReview} review
 * @param {NamedPlayer[]} players
 */
export function standingsAt(step, review, players) {
  const won = step === review.steps && review.result?.reason === "won";
  /** @type {Pick<Judged, "basis" | "too_rough">} */
  const judged = won ? { basis: "exact", too_rough: false } : review;
  const figures = review.chances[step].map((chance, index) =>
    judged.too_rough ? "" : chanceText(chance, judged, review.likely_errors[step][index]),
  );
  return [...standings(players, figures), basisTag(judged)];
}

/** @param {number} change */
export function roundsToZero(change) {
  return Math.round(change * TENTHS) === 0;
}
