// Plays at boardgame.io over its socket protocol. Its own client would also run each move
// locally, and take processor time from its server.

const { io } = require("socket.io-client");
const { Seat, post } = require("./seat.cjs");

async function sit(url, matchID, playerID) {
  const joining = { playerID, playerName: "Guest" };
  const joined = await post(`${url}/games/towers/${matchID}/join`, joining);
  const credentials = joined.playerCredentials;
  const seat = new Seat();
  const socket = io(`${url}/towers`, { transports: ["websocket"], forceNew: true });
  socket.on("sync", (_, { state }) => seat.see(state._stateID, state));
  socket.on("update", (_, state) => seat.see(state._stateID, state));
  socket.emit("sync", matchID, playerID, credentials, 2);
  seat.send = (type) => {
    const action = { type: "MAKE_MOVE", payload: { type, args: [], playerID, credentials } };
    socket.emit("update", action, seat.version, matchID, playerID);
  };
  await seat.reaches(0);
  return seat;
}

exports.openMatch = async (url) => {
  const { matchID } = await post(`${url}/games/towers/create`, { numPlayers: 2 });
  const seats = [await sit(url, matchID, "0"), await sit(url, matchID, "1")];
  let version = seats[0].version;
  return {
    async move() {
      const { G, ctx } = seats[0].state;
      const mover = Number(ctx.currentPlayer);
      seats[mover].send(G.hand ? "build" : "roll");
      await seats[1 - mover].reaches(++version);
      return true;
    },
    settled: () => Promise.all(seats.map((seat) => seat.reaches(version))),
  };
};
