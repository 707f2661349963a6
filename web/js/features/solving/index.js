// The perfect bot needs its game solved first, and the hard one its house rules learnt.
// This shows those waits.

import { t } from "../../words.js";
import { solveAtTable, solveWithDialog } from "./solve.js";

const LEVEL = "perfect";

/** @type {Feature} */
export default {
  async beforeOpening({ game, rules, seats }) {
    if (!game || !seats?.some(({ kind }) => kind === LEVEL)) return true;
    return solveWithDialog({ game, rules });
  },

  // A table that was opened in another way, or whose solution has gone, waits at the board.
  atTable(table) {
    let watching = false;
    table.session.watch(async ({ players, result }) => {
      if (watching || result || !players.some(({ bot }) => bot === LEVEL)) return;
      watching = true;
      solveAtTable(table, t("solver.web.at_table"));
    });
    let learnt = "";
    table.session.watch(({ players, result, rules }) => {
      const variant = JSON.stringify(rules);
      if (result || !rules.house || variant === learnt) return;
      if (!players.some(({ bot }) => bot === "hard")) return;
      learnt = variant;
      solveAtTable(table, t("house.learning.at_table"), "api/solutions/learning");
    });
  },
};
