// The perfect bot needs its game solved first. This shows that wait.

const LEVEL = "perfect";

/** @type {Feature} */
export default {
  stylesheet: new URL("solving.css", import.meta.url),

  async beforeOpening({ game, rules, seats }) {
    if (!game || !seats?.includes(LEVEL)) return true;
    return (await import("./solve.js")).solveWithDialog({ game, rules });
  },

  // A table that was opened in another way, or whose solution has gone, waits at the board.
  atTable(table) {
    let watching = false;
    table.session.watch(async ({ players, result }) => {
      if (watching || result || !players.some(({ bot }) => bot === LEVEL)) return;
      watching = true;
      (await import("./solve.js")).solveAtTable(table);
    });
  },
};
