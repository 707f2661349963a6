// The ways into the coach's pages.

import { variantAddress } from "../../lobby.js";
import { go } from "../../router.js";
import { t } from "../../words.js";

export const BULB = "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z";
export const CHART = "M4 4v16h16M7 15l4-5 3 3 6-7";
export const LENS = "M10 17a7 7 0 1 0 0-14 7 7 0 0 0 0 14zM15 15l6 6";

/**
 * @param {Pick<Variant, "game" | "changes">} variant
 * @param {string} [position]
 */
export function analysisAddress({ game, changes }, position) {
  return `/analysis/${variantAddress({ game, changes: { ...changes, ...(position && { position }) } })}`;
}

/**
 * @param {Pick<View, "game" | "rules">} view
 * @param {() => string} position
 * @returns {Required<Action>}
 */
export function analyseAction({ game, rules }, position) {
  const changes = Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== null));
  const run = () => go(analysisAddress({ game, changes }, position()));
  return { label: t("coach.web.analyse"), icon: LENS, run };
}

/**
 * None while an online table has not agreed to the coach.
 * @param {import("../../table/session.js").Session} session
 * @returns {Required<Action>[]}
 */
export function reviewActions({ id, view }) {
  const run = () => go(`/table/${id}/review`);
  return view.coach && view.steps ? [{ label: t("coach.web.review"), icon: CHART, run }] : [];
}
