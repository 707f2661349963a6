import { holdTable, share } from "../household.js";
import { asSetup, features, loadVariant, openingOf, presetsOf, setupAddress } from "../lobby.js";
import { noteLastGame } from "../players/last-game.js";
import { firstPerson } from "../players/line-up.js";
import { personWith, saveNewPeople } from "../players/people.js";
import { go } from "../router.js";
import { recall } from "../storage.js";
import { transport } from "../transport/index.js";
import { actionButton } from "../ui/controls.js";
import { report, toast } from "../ui/notify.js";
import { t } from "../words.js";

/**
 * Opens a table and goes to it. It becomes the game that the home page repeats.
 * @param {Opening} opening
 * @param {string} [page] A page of the table other than play, such as `/replay`.
 * @param {string} [source] Tells which file it came from.
 */
export async function openTable(opening, page = "", source) {
  for (const feature of features) {
    if ((await feature.beforeOpening?.(opening)) === false) return;
  }
  const { seats = [] } = opening;
  const body = {
    pace: recall("pace") ?? "normal",
    ...opening,
    seats: seats.map(({ kind }) => kind),
    names: seats.map(({ name }) => name),
    burghs: seats.map(({ burgh }) => burgh),
    people: seats.map(({ person }) => person ?? null),
  };
  const { id, token } = await transport.call("POST", "api/tables", { body });
  saveNewPeople(seats);
  if (source) share(`source.${id}`, source);
  const stored = holdTable(id, token);
  await noteLastGame(opening).catch(report);
  go(`/table/${id}${page}`);
  if (!stored) setTimeout(() => toast(t("web.error.no_storage")), 500);
}

/**
 * The kind of seat that a player takes at a new table on this device.
 * @param {Pick<Player, "bot" | "stand_in">} player
 */
export function seatKind({ bot, stand_in }) {
  return bot && !stand_in ? bot : "human";
}

/**
 * A table's players, as they would sit at a new one on this device.
 * @param {Pick<TableView, "players" | "people">} view
 * @returns {TakenSeat[]}
 */
export function seatsAt({ players, people }) {
  return players.map((player, index) => {
    const person = personWith(people[index]);
    const name = person ? person.name || null : player.name;
    return { kind: seatKind(player), name, burgh: player.burgh, person: person?.id };
  });
}

/**
 * A table's game. Its seats are listed by banner, an order that a rematch does not change.
 * @param {TableView} view
 */
export async function setupOf({ game, rules, players, dice, keep_it_even }) {
  const listed = byBanner(players);
  const head_start = listed.map((player) => player.head_start);
  const variant = await loadVariant(game, { ...rules, head_start });
  return asSetup(variant, { dice, keep_it_even, first: listed.indexOf(players[0]) + 1 });
}

/**
 * @template {{ burgh: number }} Sitter
 * @param {Sitter[]} sitters
 */
export function byBanner(sitters) {
  return [...sitters].sort((one, other) => one.burgh - other.burgh);
}

/**
 * The same order of play, beginning at an index.
 * @template Item
 * @param {Item[]} seats
 * @param {number} first
 */
export function rotated(seats, first) {
  return [...seats.slice(first), ...seats.slice(0, first)];
}

/**
 * Starts a new game with other settings, for the same players, head starts and dice.
 * Online, the others are asked.
 * @param {Session} session
 * @param {Pick<Variant, "changes">} variant
 */
export async function restart(session, { changes }) {
  const { view } = session;
  const { game, players, dice, online, keep_it_even } = view;
  if (online) {
    const [, settings = `players=${players.length}`] = setupAddress({ game, changes }).split("?");
    return void (await session.command(`rematch ${settings}`));
  }
  // A table lists its players from whoever started, but the line-up begins with a person.
  const from = firstPerson(players.map(seatKind));
  const head_start = rotated(players, from).map((player) => player.head_start);
  const variant = await loadVariant(game, { ...changes, head_start }, true);
  const first = rotated(players, from).indexOf(players[0]) + 1;
  const opening = openingOf({ ...variant, dice, keep_it_even, first });
  await openTable({ ...opening, seats: rotated(seatsAt(view), from) });
}

/**
 * Restarts with a preset laid over the settings that were chosen for this table.
 * A message names such a preset, in its `preset`, where that avoids what it describes.
 * @param {Session} session
 * @param {string} preset
 */
export function presetButton(session, preset) {
  const { game, rules } = session.view;
  async function run() {
    const { changes } = await loadVariant(game, rules);
    await restart(
      session,
      await loadVariant(game, { ...changes, ...presetsOf(game)[preset] }, true),
    );
  }
  const label = t("web.new_game_as", { preset: t(`${game}.preset.${preset}`) });
  return actionButton({ label, run });
}
