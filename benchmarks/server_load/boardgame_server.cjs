// boardgame.io with its in-memory store, serving a stripped-down Three Towers: roll, then build.

const { Server } = require("boardgame.io/server");

const emptyPlots = () => [0, 1].map(() => [[], [], []]);

const towers = {
  name: "towers",
  disableUndo: true,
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

const server = Server({ games: [towers], origins: [] });
// Its `run` hands the port to Node's `listen` and has no way to name a host.
const { listen } = server.app;
server.app.listen = (port, ready) => listen.call(server.app, port, "127.0.0.1", ready);
server.run(0).then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
