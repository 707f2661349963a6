// Plays standard games of The Three Towers at Torreón, one after another.

const WebSocket = require("ws");
const { Seat, post } = require("./seat.cjs");

function changed(view, changes) {
  return { ...view, ...changes, log: [...view.log, ...changes.log].slice(-4) };
}

async function sit(url, token) {
  const seat = new Seat();
  const socket = new WebSocket(url.replace("http", "ws"));
  socket.on("open", () => socket.send(JSON.stringify({ token, changes: true })));
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    if (message.type === "error") throw new Error(message.detail);
    const view = message.changes ? changed(seat.state, message.changes) : message.view;
    if (view) seat.see(view.version, view);
  });
  seat.send = (command) =>
    socket.send(JSON.stringify({ type: "command", id: 1, version: seat.version, command }));
  await seat.reaches(1);
  return seat;
}

function nextCommand(view) {
  if (view.result) return "rematch";
  if (view.rolling) return "roll";
  return view.moves.find((move) => move.startsWith("build")) ?? "pass";
}

exports.openMatch = async (url) => {
  const table = { game: "three-towers", seats: ["human", "open"] };
  const host = await post(`${url}/api/tables`, table);
  const guest = await post(`${url}/api/tables/${host.id}/join`, { name: "Guest" });
  const socketUrl = `${url}/api/tables/${host.id}/socket`;
  const seats = await Promise.all([host, guest].map(({ token }) => sit(socketUrl, token)));
  let version = seats[0].version;
  return {
    /** Resolves when the rival has seen it, to whether it was a step of the game. */
    async move() {
      const view = seats[0].state;
      const hostActs = view.result ? !view.offer : view.turn;
      const [mover, rival] = hostActs ? seats : [seats[1], seats[0]];
      mover.send(nextCommand(view));
      await rival.reaches(++version);
      return !view.result;
    },
    settled: () => Promise.all(seats.map((seat) => seat.reaches(version))),
  };
};
