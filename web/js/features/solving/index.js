// The perfect bot needs its game solved first, and the hard one its house rules learnt.
// This shows those waits.

import { changeDetector } from "../../changes.js";
import { t } from "../../words.js";
import { LEARNING, SOLVING, solveWithDialog, waitAtTable } from "./solve.js";

/** @type {Feature} */
export default {
  async beforeOpening({ game, rules, seats }) {
    if (!game || !seats?.some(({ kind }) => kind === "perfect")) return true;
    return solveWithDialog({ game, rules });
  },

  // A table that was opened in another way, or whose solution has gone, waits at the board.
  atTable(table) {
    const [isNewToPerfect, isNewToHard] = [changeDetector(), changeDetector()];
    table.session.watch(({ players, result, rules }) => {
      const bots = result ? [] : players.map(({ bot }) => bot);
      if (bots.includes("perfect") && isNewToPerfect(rules)) {
        waitAtTable(table, SOLVING, t("solver.web.at_table"));
      }
      if (bots.includes("hard") && rules.house && isNewToHard(rules)) {
        waitAtTable(table, LEARNING, t("house.learning.at_table"));
      }
    });
  },
};
