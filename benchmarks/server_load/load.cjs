// Plays two-player matches at a server for a fixed time, and prints what it measured as JSON.
// A move's latency runs from sending it to its arrival at the rival's socket.

const { setTimeout: sleep } = require("node:timers/promises");

const { client, url, matches, seconds, warmUp, pause } = JSON.parse(process.argv[2]);
const { openMatch } = require(`./${client}.cjs`);

async function play(match, from, until, latencies) {
  await sleep(Math.random() * pause * 1000);
  while (performance.now() < until) {
    const sent = performance.now();
    const counts = await match.move();
    const arrived = performance.now();
    if (counts && arrived >= from && arrived < until) latencies.push(arrived - sent);
    await match.settled();
    if (pause) await sleep(Math.min(sent + pause * 1000, until) - performance.now());
  }
}

async function main() {
  const opened = [];
  while (opened.length < matches) {
    const length = Math.min(20, matches - opened.length);
    opened.push(...(await Promise.all(Array.from({ length }, () => openMatch(url)))));
  }
  const from = performance.now() + warmUp * 1000;
  const latencies = [];
  await Promise.all(opened.map((match) => play(match, from, from + seconds * 1000, latencies)));
  latencies.sort((a, b) => a - b);
  const percentile = (share) => latencies[Math.floor(latencies.length * share)];
  const [median, p95, p99] = [0.5, 0.95, 0.99].map(percentile);
  console.log(JSON.stringify({ rate: latencies.length / seconds, median, p95, p99 }));
  process.exit(0);
}

main();
