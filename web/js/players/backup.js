// One file with a household's players, results and games. Restoring it only ever adds.

import { html } from "../dom.js";
import { listedTable, listedTables, tableFrom } from "../held-tables.js";
import { holdTable, inOneExchange, share, syncHousehold, syncQuietly } from "../household.js";
import { lobby } from "../lobby.js";
import { Refusal } from "../refusal.js";
import { showPage } from "../router.js";
import { allIsSaved, recall, recallAll } from "../storage.js";
import { transport } from "../transport/index.js";
import { openDialog } from "../ui/dialog.js";
import { download } from "../ui/files.js";
import { toast } from "../ui/notify.js";
import { t } from "../words.js";
import { FORMAT, KIND, readBackup } from "./backup-format.js";
import { importHeadStart } from "./head-starts.js";
import { lastVariant, noteVariant } from "./last-game.js";
import { chosenLineUp, saveLineUp } from "./line-up.js";
import { mergeNamesakes } from "./namesakes.js";
import { byAge, nameOf, people, savePerson, tidyName } from "./people.js";

const MOST_BYTES = 200_000_000;
const HEAD_BYTES = 200;
// A host answers with these about one game, such as one whose house rule it has not loaded.
const ONE_GAME_REFUSED = [404, 413, 422];

/** @typedef {import("./backup-format.js").BackedUpGame} BackedUpGame */

export async function saveBackup() {
  // With the server away, the players are still worth saving from this browser's copy.
  await syncQuietly();
  /** @type {BackedUpGame[]} */
  const games = [];
  let missing = 0;
  await withProgress(t("players.backup"), listedTables().reverse(), async ({ id }) => {
    games.push(...(await gamesAt(id).catch(() => (missing++, []))));
  });
  const variants = lobby.games.flatMap(({ name }) => {
    const last = lastVariant(name);
    return last ? [[name, { rules: last.rules, dice: last.dice }]] : [];
  });
  const players = [...recallAll("player.").values()].sort(byAge).map((person) => {
    return { ...person, results: Object.fromEntries(recallAll(`result.${person.id}.`)) };
  });
  const content = {
    kind: KIND,
    format: FORMAT,
    players,
    lineUp: chosenLineUp() ?? [],
    variants: Object.fromEntries(variants),
    headStarts: [...recallAll("head-start.").values()],
    games,
  };
  const file = new Blob([`${JSON.stringify(content)}\n`], { type: "application/json" });
  download(`${KIND}-${new Date().toISOString().slice(0, 10)}.json`, file);
  if (missing) toast(t("players.backup.missing", { count: missing }));
}

/**
 * Records are what anyone at the table may see, so none holds the secret of an unfinished game.
 * @param {string} id
 * @returns {Promise<BackedUpGame[]>}
 */
async function gamesAt(id) {
  /** @type {View} */
  const view = await transport.call("GET", `api/tables/${id}`);
  const { seen = 0, players = [] } = listedTable(id) ?? {};
  // Any other source is a file's, which several tables can share.
  const restoredFrom = recall(`source.${id}`)?.match(/.+-\d+/)?.[0];
  const games = [];
  for (let number = 1; number <= view.number; number++) {
    const record = await transport.call("GET", `api/tables/${id}/record?number=${number}`);
    // A game that was left for other rules would come back as one to go on with.
    if (number < view.number && !record.result) continue;
    const people = view.players.map((_, index) => {
      const burgh = record.players[index].burgh ?? index + 1;
      return players.find((player) => player.burgh === burgh)?.person ?? null;
    });
    games.push({
      source: (number === 1 && restoredFrom) || `${id}-${number}`,
      seen: seen + number - view.number,
      keepEven: view.keep_it_even,
      people,
      record,
    });
  }
  return games;
}

/**
 * A damaged backup also counts, so that the error says it is a damaged backup.
 * @param {File} file
 */
export async function isBackup(file) {
  const text = await file.slice(0, file.size > MOST_BYTES ? HEAD_BYTES : file.size).text();
  return new RegExp(`"kind"\\s*:\\s*"${KIND}"`).test(text);
}

/** @param {File} file */
export async function restoreBackup(file) {
  if (!(await isBackup(file))) throw Refusal.saying("players.error.no_backup", 422);
  if (file.size > MOST_BYTES) throw Refusal.saying("players.error.damaged", 422);
  const { players, lineUp, variants, headStarts, games = [] } = readBackup(await textOf(file));
  await syncHousehold();
  const before = people();
  const seated = games.flatMap((game) => game.people);
  const taken = importPlayers(players, seated).filter(({ sameAs }) => !sameAs);
  headStarts.forEach(importHeadStart);
  if (!chosenLineUp() && lineUp.length) saveLineUp(lineUp);
  for (const [game, { rules, dice }] of Object.entries(variants)) {
    if (!lastVariant(game)) await noteVariant(game, rules, dice).catch(skipRefusedGame);
  }
  await mergeNamesakes(before);
  let missing = 0;
  /** @param {BackedUpGame} game */
  const restoreOrCount = (game) =>
    restore(game).catch((error) => (skipRefusedGame(error), missing++));
  await inOneExchange(() => withProgress(t("players.restore"), games, restoreOrCount));

  await syncHousehold();
  await showPage();
  const who = { count: taken.length, names: taken.map(nameOf) };
  const said = [taken.length ? t("players.taken_in", who) : t("players.taken_in.nobody")];
  if (missing) said.push(t("players.taken_in.missing", { count: missing }));
  toast(allIsSaved() ? said.join(" ") : t("players.error.no_storage"));
}

/**
 * In an editor's older encoding, the accents of names would be lost without a word.
 * @param {File} file
 */
async function textOf(file) {
  const text = await file.text();
  try {
    if (text.includes("\uFFFD"))
      new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw Refusal.saying("players.error.encoding", 422);
  }
  return text;
}

/**
 * The later name and banner win, and so does the later version of a result.
 * @param {PersonWithResults[]} players
 * @param {unknown[]} seated The ids of those who have a seat in some game.
 */
export function importPlayers(players, seated) {
  // Earlier releases gave every device a first player, whether or not anybody used it.
  const used = players.filter(
    ({ id, name, changed, rival, results }) =>
      name || changed || rival || Object.keys(results).length || seated.includes(id),
  );
  for (const { id, name, burgh, created, changed, rival, sameAs, results } of used) {
    const own = recall(`player.${id}`);
    const person = { id, name: tidyName(name), burgh, created, changed, rival, sameAs };
    if (!own || changed > own.changed) savePerson({ ...person, rival: own?.rival ?? rival });
    for (const [game, result] of Object.entries(results)) {
      const known = recall(`result.${id}.${game}`)?.version ?? -1;
      if (result.version > known) share(`result.${id}.${game}`, result);
    }
  }
  return used;
}

/**
 * Each game gets a table of its own, where all the people play at this device.
 * @param {BackedUpGame} game
 */
async function restore({ source, seen, keepEven, people, record }) {
  if (listedTable(source.split("-")[0]) || tableFrom(source)) return;
  const pace = recall("pace") ?? "normal";
  const body = { record, people, pace, keep_it_even: keepEven, restored: true };
  const { id, token } = await transport.call("POST", "api/tables", { body });
  share(`source.${id}`, source);
  holdTable(id, token, seen);
}

/**
 * @template Item
 * @param {string} title
 * @param {Item[]} items
 * @param {(item: Item) => Promise<unknown>} work
 */
async function withProgress(title, items, work) {
  const bar = html("progress", { max: items.length, value: 0, "aria-label": title });
  const dialog = openDialog(title, bar);
  try {
    for (const item of items) await work(item).then(() => bar.value++);
  } finally {
    dialog.close();
  }
}

/** @param {unknown} error */
function skipRefusedGame(error) {
  if (!(error instanceof Refusal && ONE_GAME_REFUSED.includes(error.status))) throw error;
}
