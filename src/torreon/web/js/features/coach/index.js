// Hints at the table, the review of a game, and the analysis board.

import { lobby } from "../../lobby.js";
import { go } from "../../router.js";
import { iconButton } from "../../ui/buttons.js";
import { t } from "../../words.js";
import { BULB, CHART, LENS, analyseAction, analysisAddress, reviewActions } from "./links.js";

/** @type {Feature} */
export default {
  stylesheet: new URL("coach.css", import.meta.url),

  routes: [
    {
      pattern: /^\/table\/([\w-]+)\/review$/,
      page: async (visit) => (await import("./review-page.js")).reviewPage(visit),
    },
    {
      pattern: /^\/analysis\/([^/]+)$/,
      page: async (visit) => (await import("./analysis-page.js")).analysisPage(visit),
    },
  ],

  homeActions: () => [
    {
      label: t("coach.web.analysis"),
      icon: LENS,
      run: () => go(analysisAddress(lobby.games[0].standard)),
    },
  ],
  fileActions(file) {
    const run = async () => (await import("./review-page.js")).reviewFile(file);
    return [{ label: t("coach.web.review"), icon: CHART, run }];
  },

  tableActions(session) {
    const { view } = session;
    return view.coach ? [...reviewActions(session), analyseAction(view, () => view.position)] : [];
  },
  endingActions: reviewActions,
  replayActions: reviewActions,

  atTable(table) {
    /** @type {Promise<import("./table-hint.js").TableHint> | undefined} */
    let hint;
    async function run() {
      hint ??= import("./table-hint.js").then(({ TableHint }) => new TableHint(table, bulb));
      await (await hint).toggle();
    }
    const action = { label: t("coach.web.hint"), icon: BULB, run };
    const bulb = iconButton(action, { class: "icon-button coach-bulb", "aria-pressed": "false" });
    table.tools.append(bulb);
    table.session.watch(({ coach, can, result }) => {
      bulb.hidden = Boolean(result) || !(coach || can.includes("coach"));
    });
  },
};
