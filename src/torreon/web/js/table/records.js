// Records on their way out of the browser and into it.

import { variantAddress } from "../lobby.js";
import { go } from "../router.js";
import { transport } from "../transport/index.js";
import { download, pickFile } from "../ui/files.js";
import { report } from "../ui/notify.js";
import { openTable } from "./open-table.js";

/** @param {import("./session.js").Session} session */
export async function exportRecord(session) {
  const record = await session.call("GET", "record");
  const content = new Blob([`${JSON.stringify(record, null, 1)}\n`], { type: "application/json" });
  download(`${record.game}-${new Date().toISOString().slice(0, 10)}.json`, content);
}

/** A finished game opens as a replay, an unfinished one ready to play, a variant as its form. */
export function importRecord() {
  pickFile(".json,.toml,.txt,application/json", async (file) => {
    try {
      const { record, variant } = await transport.call("POST", "api/files", { body: file });
      if (variant) return go(`/new/${variantAddress(variant)}`);
      await openTable({ record }, record.result ? "/replay" : "");
    } catch (error) {
      report(error);
    }
  });
}

/**
 * Opens a new table, with new dice, that takes up a game after so many of its steps.
 * @param {import("./session.js").Session} session
 * @param {number} steps
 */
export async function playOnFrom(session, steps) {
  const { result, proof, ...record } = await session.call("GET", "record");
  await openTable({
    record: { ...record, steps: record.steps.slice(0, steps) },
    dice: session.view.dice,
  });
}
