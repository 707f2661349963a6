import { holdTable } from "../held-tables.js";
import { features, loadVariant, lobby } from "../lobby.js";
import { go } from "../router.js";
import { recall } from "../storage.js";
import { transport } from "../transport/index.js";
import { actionButton } from "../ui/buttons.js";
import { toast } from "../ui/notify.js";
import { t } from "../words.js";

/**
 * Opens a table, and goes to it.
 * @param {Opening} opening
 * @param {string} [page] A page of the table other than play, such as `/replay`.
 * @param {string} [source] Tells which file it came from.
 */
export async function openTable(opening, page = "", source) {
  for (const feature of features) {
    if ((await feature.beforeOpening?.(opening)) === false) return;
  }
  const body = { pace: recall("pace") ?? "normal", ...opening };
  const { id, token } = await transport.call("POST", "api/tables", { body });
  const stored = holdTable(id, token, source);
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
 * Starts a new game for the same players, with a preset laid over this table's rules.
 * A message names such a preset, in its `preset`, where that avoids what it describes.
 * @param {TableView} view
 * @param {string} preset
 * @param {(command: string) => Promise<unknown>} send Online, the others are asked.
 */
export function presetButton({ game, rules, players, dice, online }, preset, send) {
  async function run() {
    if (online) return void (await send(`rematch ${preset}`));
    const changes = lobby.games.find(({ name }) => name === game)?.presets[preset];
    const variant = await loadVariant(game, { ...rules, ...changes }, true);
    await openTable({
      game,
      rules: variant.rules,
      seats: players.map(seatKind),
      names: players.map(({ name }) => name),
      burghs: players.map(({ burgh }) => burgh),
      dice,
    });
  }
  return actionButton({
    label: t("web.new_game_as", { preset: t(`${game}.preset.${preset}`) }),
    run,
  });
}
