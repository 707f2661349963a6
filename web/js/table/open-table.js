import { holdTable } from "../held-tables.js";
import { features, loadVariant, lobby } from "../lobby.js";
import { noteLastGame } from "../players/last-game.js";
import { peopleAt } from "../players/results.js";
import { go } from "../router.js";
import { recall } from "../storage.js";
import { transport } from "../transport/index.js";
import { actionButton } from "../ui/buttons.js";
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
  };
  const { id, token } = await transport.call("POST", "api/tables", { body });
  const byBurgh = Object.fromEntries(seats.map(({ burgh, person }) => [burgh, person]));
  const stored = holdTable(id, token, source, opening.seats && byBurgh);
  await noteLastGame(opening, id).catch(report);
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
 * @param {View} view
 * @returns {TakenSeat[]}
 */
export function seatsAt(view) {
  const known = peopleAt(view);
  return view.players.map((player, index) => {
    const person = known.find(({ seat }) => seat === index + 1)?.person;
    const name = person ? person.name || null : player.name;
    return { kind: seatKind(player), name, burgh: player.burgh, person: person?.id };
  });
}

/**
 * Starts a new game for the same players, with a preset laid over this table's rules.
 * A message names such a preset, in its `preset`, where that avoids what it describes.
 * @param {TableView} view
 * @param {string} preset
 * @param {(command: string) => Promise<unknown>} send Online, the others are asked.
 */
export function presetButton(view, preset, send) {
  const { game, rules, players, dice, online, keep_it_even } = view;
  async function run() {
    if (online) return void (await send(`rematch ${preset}`));
    const changes = lobby.games.find(({ name }) => name === game)?.presets[preset];
    // A table lists its players from whoever started, but the line-up begins with a person.
    const from = Math.max(0, players.map(seatKind).indexOf("human"));
    /** @type {<Item>(list: Item[]) => Item[]} */
    const turned = (list) => [...list.slice(from), ...list.slice(0, from)];
    const head_start = turned(players).map((player) => player.head_start);
    const variant = await loadVariant(game, { ...rules, ...changes, head_start }, true);
    await openTable({
      game,
      rules: variant.rules,
      seats: turned(seatsAt(/** @type {View} */ (view))),
      first: turned(players).indexOf(players[0]) + 1,
      dice,
      head_start: variant.head_start,
      keep_it_even,
    });
  }
  return actionButton({
    label: t("web.new_game_as", { preset: t(`${game}.preset.${preset}`) }),
    run,
  });
}
