// A stripped-down Three Towers for boardgame.io: roll, then build where the die fits.

// Its client then does not also run each move, which is the cheaper way for it.
const onServer = (move) => ({ move, client: false });
const emptyPlots = () => [0, 1].map(() => [[], [], []]);

exports.towers = {
  name: "towers",
  disableUndo: true,
  setup: () => ({ plots: emptyPlots(), hand: null }),
  moves: {
    roll: onServer(({ G, random }) => {
      G.hand = random.D6();
    }),
    build: onServer(({ G, ctx, events }) => {
      const plots = G.plots[ctx.currentPlayer];
      plots.find((dice) => dice.length < 3 && (dice.at(-1) ?? 0) < G.hand)?.push(G.hand);
      G.hand = null;
      if (ctx.turn % 32 === 0) G.plots = emptyPlots();
      events.endTurn();
    }),
  },
};
