// The perfect bot needs its game solved first. This shows that wait.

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
      solveAtTable(table);
    });
  },
};
