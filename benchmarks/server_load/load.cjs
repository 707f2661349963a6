// Plays two-player matches at each server in turn, and prints what it measured as JSON.
// Short turns, taken many times, give every server the same share of a busy machine's moods.
// A move's latency runs from sending it to its arrival at the rival's socket.

const { setTimeout: sleep } = require("node:timers/promises");

const { servers, matches, rounds, seconds, pause } = JSON.parse(process.argv[2]);
const WARM_MOVES = 8000;

async function openMatches({ client, url }) {
  const { openMatch } = require(`./${client}.cjs`);
  const opened = [];
  while (opened.length < matches) {
    const length = Math.min(20, matches - opened.length);
    opened.push(...(await Promise.all(Array.from({ length }, () => openMatch(url)))));
  }
  return { opened, latencies: [], elapsed: 0 };
}

async function play(match, until, latencies) {
  if (pause) await sleep(Math.random() * pause * 1000);
  while (performance.now() < until) {
    const sent = performance.now();
    if (await match.move()) latencies.push(performance.now() - sent);
    await match.settled();
    if (pause) await sleep(Math.min(sent + pause * 1000, until) - performance.now());
  }
}

/** Answers how many seconds it took. */
async function playTurn(opened, duration, latencies) {
  const began = performance.now();
  await Promise.all(opened.map((match) => play(match, began + duration * 1000, latencies)));
  return (performance.now() - began) / 1000;
}

/** By moves and not by time: on a busy machine, Node would not have compiled its hot code yet. */
async function warmUp(opened) {
  const latencies = [];
  do await playTurn(opened, 3, latencies);
  while (!pause && latencies.length < WARM_MOVES);
}

function summary({ latencies, elapsed }) {
  latencies.sort((a, b) => a - b);
  const percentile = (share) => latencies[Math.floor(latencies.length * share)];
  const [median, p95, p99] = [0.5, 0.95, 0.99].map(percentile);
  return { moves: latencies.length, rate: latencies.length / elapsed, median, p95, p99 };
}

async function main() {
  const entrants = [];
  for (const server of servers) entrants.push(await openMatches(server));
  for (const { opened } of entrants) await warmUp(opened);
  console.log("warm");
  for (let round = 0; round < rounds; round++) {
    for (const each of entrants)
      each.elapsed += await playTurn(each.opened, seconds, each.latencies);
  }
  console.log(JSON.stringify(entrants.map(summary)));
  process.exit(0);
}

setTimeout(() => process.exit(1), (rounds * seconds * servers.length + 300) * 1000);
main();
