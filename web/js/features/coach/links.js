// The ways into the coach's pages.

import { setupAddress } from "../../lobby.js";
import { go } from "../../router.js";
import { gamePage } from "../../table/earlier-games.js";
import { t } from "../../words.js";
import { lineUpOf } from "./line-up.js";

export const BULB = "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z";
export const CHART = "M4 4v16h16M7 15l4-5 3 3 6-7";
export const LENS = "M10 17a7 7 0 1 0 0-14 7 7 0 0 0 0 14zM15 15l6 6";

/**
 * @param {Pick<Setup, "game" | "changes"> & Partial<Setup>} setup
 * @param {string} [position]
 * @param {import("./line-up.js").LineUp} [lineUp]
 */
export function analysisAddress({ game, changes, dice }, position, lineUp) {
  return `/analysis/${setupAddress({ game, changes, dice }, { position, ...lineUp })}`;
}

/**
 * @param {View} view
 * @param {() => string} position
 * @returns {Required<Action>}
 */
export function analyseAction(view, position) {
  const { game, rules: changes, dice } = view;
  const run = () =>
    go(analysisAddress({ game, changes, dice }, position() || undefined, lineUpOf(view)));
  return { label: t("coach.web.analyse"), icon: LENS, run };
}

/**
 * There are no actions until an online table has agreed to the coach.
 * @param {import("../../table/session.js").Session} session
 * @param {View} [view] Which of its games.
 * @returns {Required<Action>[]}
 */
export function reviewActions(session, view = session.view) {
  const run = () => go(gamePage(session.id, "review", view.number));
  return view.coach && view.steps ? [{ label: t("coach.web.review"), icon: CHART, run }] : [];
}
