// Records on their way out of the browser and into it.

import { same } from "../changes.js";
import { tableFrom } from "../held-tables.js";
import { go } from "../router.js";
import { transport } from "../transport/index.js";
import { ask } from "../ui/dialog.js";
import { download } from "../ui/files.js";
import { t } from "../words.js";
import { openTable, seatsAt } from "./open-table.js";

/**
 * @param {Session} session
 * @param {View} [game]
 */
export function exportAction(session, game) {
  const run = () => exportRecord(session, game ?? session.view);
  return { label: t("web.export"), icon: "download", run };
}

/** @type {(session: Session, game: View) => Promise<void>} */
async function exportRecord(session, { number }) {
  const record = await session.call("GET", `record?number=${number}`);
  const content = new Blob([`${JSON.stringify(record, null, 1)}\n`], { type: "application/json" });
  const day = new Date().toISOString().slice(0, 10);
  download(`${record.game}-${day}${number > 1 ? `-${number}` : ""}.json`, content);
}

/**
 * Goes to the table that a file's record was opened at before, or else opens one.
 * @param {Opening & { record: { steps: string[], result?: Result } }} opening
 * @param {string} page
 */
export async function openFile(opening, page) {
  const source = fingerprint(JSON.stringify(opening));
  const held = tableFrom(source);
  // The host may have lost the table since.
  const there =
    held && (await transport.call("GET", `api/tables/${held}/record?number=1`).catch(() => null));
  if (!held || !there) return openTable(opening, page, source);

  /** @param {{ steps: string[], result?: Result }} record */
  const course = ({ steps, result }) => [steps, result];
  if (same(course(there), course(opening.record))) {
    return go(`/table/${held}${page && `${page}${page.includes("?") ? "&" : "?"}game=1`}`);
  }
  if (page) return openTable(opening, page, source);
  const choice = await ask(t("web.import"), t("saved.played_since"), [
    { label: t("saved.carry_on"), value: () => go(`/table/${held}`) },
    { label: t("saved.from_file"), value: () => openTable(opening, page, source) },
  ]);
  await choice?.();
}

/**
 * FNV-1a. It only finds a table to compare with the file, so 32 bits are enough.
 * @param {string} text
 */
function fingerprint(text) {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(16);
}

/**
 * Opens a new table, with new dice, that takes up a game after so many of its steps.
 * Whoever had resigned to a bot plays again.
 * @param {Session} session
 * @param {View} game
 * @param {number} steps
 * @param {number} [personAt] A seat that goes to a person even if it was a bot's.
 */
export async function playOnFrom(session, game, steps, personAt) {
  const { result, proof, ...record } = await session.call("GET", `record?number=${game.number}`);
  await openTable({
    record: { ...record, steps: record.steps.slice(0, steps) },
    seats: seatsAt(game).map((seat, index) =>
      index + 1 === personAt ? { ...seat, kind: "human" } : seat,
    ),
  });
}
