// Plays at boardgame.io over bare sockets, so that almost all the processor goes to its server.

const { io } = require("socket.io-client");
const { matchOpener } = require("./boardgame_match.cjs");

exports.openMatch = matchOpener((seat, { url, matchID, playerID, credentials }) => {
  const socket = io(`${url}/towers`, { transports: ["websocket"], forceNew: true });
  socket.on("sync", (_, { state }) => seat.see(state._stateID, state));
  socket.on("update", (_, state) => seat.see(state._stateID, state));
  socket.emit("sync", matchID, playerID, credentials, 2);
  return (type) => {
    const action = { type: "MAKE_MOVE", payload: { type, args: [], playerID, credentials } };
    socket.emit("update", action, seat.version, matchID, playerID);
  };
});
