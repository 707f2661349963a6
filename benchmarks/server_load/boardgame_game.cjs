// A stripped-down Three Towers for boardgame.io: roll, then build where the die fits.

const emptyPlots = () => [0, 1].map(() => [[], [], []]);

exports.towers = {
  name: "towers",
  // The lean run turns off its undo, which copies more state at each move.
  disableUndo: process.env.LEAN === "1",
  setup: () => ({ plots: emptyPlots(), hand: null }),
  moves: {
    roll({ G, random }) {
      G.hand = random.D6();
    },
    build({ G, ctx, events }) {
      const plots = G.plots[ctx.currentPlayer];
      plots.find((dice) => dice.length < 3 && (dice.at(-1) ?? 0) < G.hand)?.push(G.hand);
      G.hand = null;
      if (ctx.turn % 32 === 0) G.plots = emptyPlots();
      events.endTurn();
    },
  },
};
