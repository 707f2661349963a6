// A two-player match at boardgame.io, whichever way its players are connected.

const { Seat, post } = require("./seat.cjs");

/** `connect` feeds a seat with states, and answers with the function that sends its moves. */
exports.matchOpener = (connect) => async (url) => {
  const { matchID } = await post(`${url}/games/towers/create`, { numPlayers: 2 });
  const seats = [new Seat(), new Seat()];
  for (const [index, seat] of seats.entries()) {
    const playerID = String(index);
    const joining = { playerID, playerName: "Guest" };
    const joined = await post(`${url}/games/towers/${matchID}/join`, joining);
    seat.send = connect(seat, { url, matchID, playerID, credentials: joined.playerCredentials });
    await seat.reaches(0);
  }
  let version = 0;
  let mover = 0;
  return {
    async move() {
      const rolls = version % 2 === 0;
      const rival = 1 - mover;
      seats[mover].send(rolls ? "roll" : "build");
      await seats[rival].reaches(++version);
      if (!rolls) mover = rival;
      return true;
    },
    settled: () => Promise.all(seats.map((seat) => seat.reaches(version))),
  };
};
