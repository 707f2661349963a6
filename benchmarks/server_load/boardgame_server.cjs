// boardgame.io with its in-memory store.

const { Server } = require("boardgame.io/server");
const { towers } = require("./boardgame_game.cjs");

const server = Server({ games: [towers], origins: [] });
// Its `run` hands the port to Node's `listen` and has no way to name a host.
const { listen } = server.app;
server.app.listen = (port, ready) => listen.call(server.app, port, "127.0.0.1", ready);
server.run(0).then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
