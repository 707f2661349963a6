// Plays at boardgame.io through its own client, as its users do.

const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const { towers } = require("./boardgame_game.cjs");
const { matchOpener } = require("./boardgame_match.cjs");

exports.openMatch = matchOpener((seat, { url, ...player }) => {
  const socketOpts = { transports: ["websocket"], forceNew: true };
  const multiplayer = SocketIO({ server: url, socketOpts });
  const client = Client({ game: towers, multiplayer, debug: false, ...player });
  client.subscribe((state) => state && seat.see(state._stateID, state));
  client.start();
  return (type) => client.moves[type]();
});
