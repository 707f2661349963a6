// The ways into the coach's pages.

import { setupAddress } from "../../lobby.js";
import { go } from "../../router.js";
import { gamePage } from "../../table/earlier-games.js";
import { t } from "../../words.js";
import { lineUpOf } from "./line-up.js";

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
  return { label: t("coach.web.analyse"), icon: "lens", run };
}

/**
 * There are no actions until an online table has agreed to the coach.
 * @param {Session} session
 * @param {View} [view] The game meant, among the table's games.
 * @returns {Required<Action>[]}
 */
export function reviewActions(session, view = session.view) {
  const run = () => go(gamePage(session.id, "review", view.number));
  return view.coach && view.steps ? [{ label: t("coach.web.review"), icon: "chart", run }] : [];
}
