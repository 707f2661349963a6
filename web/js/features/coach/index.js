// Hints at the table, the review of a game, and the analysis board.

import { lobby } from "../../lobby.js";
import { go } from "../../router.js";
import { iconButton } from "../../ui/controls.js";
import { t } from "../../words.js";
import { analysisPage } from "./analysis-page.js";
import { analyseAction, analysisAddress, reviewActions } from "./links.js";
import { reviewFile, reviewPage } from "./review-page.js";
import { TableHint } from "./table-hint.js";

/** @type {Feature} */
export default {
  routes: [
    { pattern: /^\/table\/([\w-]+)\/review$/, page: reviewPage },
    { pattern: /^\/analysis\/([^/]+)$/, page: analysisPage },
  ],

  homeActions: () => [
    {
      label: t("coach.web.analysis"),
      icon: "lens",
      run: () => go(analysisAddress(lobby.games[0].standard)),
    },
  ],
  fileActions: (file) => [
    { label: t("coach.web.review"), icon: "chart", run: () => reviewFile(file) },
  ],

  tableActions(session) {
    const { view } = session;
    return view.coach ? [...reviewActions(session), analyseAction(view, () => view.position)] : [];
  },
  endingActions: reviewActions,
  replayActions: reviewActions,

  atTable(table) {
    /** @type {TableHint | undefined} */
    let hint;
    async function run() {
      hint ??= new TableHint(table, bulb);
      await hint.toggle();
    }
    const action = { label: t("coach.web.hint"), icon: "bulb", run };
    const bulb = iconButton(action, { class: "icon-button coach-bulb", "aria-pressed": "false" });
    table.tools.append(bulb);
    table.session.watch(({ coach, can, result }) => {
      bulb.hidden = Boolean(result) || !(coach || can.includes("coach"));
    });
  },
};
