// Chances as text, always with what kind of figure they are.

import { banner } from "../../art/heraldry.js";
import { html } from "../../dom.js";
import { lobby } from "../../lobby.js";
import { actionButton } from "../../ui/buttons.js";
import { decimal, percent, say, t } from "../../words.js";

const TENTHS = 1000;

/**
 * @param {number} share
 * @param {CoachBasis} judged
 */
export function hedged(share, { basis }) {
  const figure = percent(share, 1);
  return basis === "exact" ? figure : t("coach.about", { figure });
}

/**
 * @param {CoachFigure} figure
 * @param {CoachBasis} judged
 */
export function figureText({ chance, bounds }, judged) {
  if (!bounds) return hedged(chance, judged);
  // Outwards, so that what is shown still holds.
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

/** @param {CoachBasis} judged */
export function basisTag({ basis }) {
  const attributes = { class: "coach-basis", "data-basis": basis };
  return html("span", attributes, t(`coach.basis.${basis}`));
}

/**
 * Says what the figures are and, if they are estimates, how to get exact ones.
 * @param {CoachBasis} judged
 * @param {Pick<View, "game" | "rules">} variant
 * @param {() => unknown} onSolved
 */
export function basisNote({ basis, solvable, way_to_exact: way }, { game, rules }, onSolved) {
  async function run() {
    const { solveWithDialog } = await import("../solving/solve.js");
    if (await solveWithDialog({ game, rules }, t("coach.web.solving"))) await onSolved();
  }
  const here = solvable && lobby.features.includes("solving");
  const words = [t(`coach.basis.${basis}.help`), way && !here && say(way)].filter(Boolean);
  return html(
    "div",
    { class: "row coach-note" },
    html("small", {}, words.join(" ")),
    here && actionButton({ label: t("coach.web.solve"), run }),
  );
}

/**
 * Each player's banner and name, with a figure.
 * @param {CoachPlayers} players
 * @param {string[]} figures
 */
export function standings(players, figures) {
  return players.map(({ burgh, title }, index) =>
    html(
      "span",
      { class: "coach-standing" },
      banner(burgh),
      html("bdi", {}, say(title)),
      " ",
      html("b", {}, figures[index]),
    ),
  );
}
