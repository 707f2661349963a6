// One button for every file: a record, a variant or a backup of the players.

import { html } from "../dom.js";
import { features, setupAddress } from "../lobby.js";
import { isBackup, restoreBackup } from "../players/backup.js";
import { go } from "../router.js";
import { openFile } from "../table/records.js";
import { transport } from "../transport/index.js";
import { actionButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { pickFile } from "../ui/files.js";
import { t } from "../words.js";

export function openFromFile() {
  pickFile(use);
}

/** @param {File} file */
async function use(file) {
  if (await isBackup(file)) return restoreBackup(file);
  const { record, variant } = await transport.call("POST", "api/files", { body: file });
  if (variant) return go(`/new/${setupAddress(variant)}`);

  const usual = record.result
    ? { label: t("web.replay"), icon: "replay", run: () => openFile({ record }, "/replay") }
    : { label: t("web.unfinished"), icon: "play", run: () => openFile({ record }, "") };
  const others = features.flatMap((feature) => feature.fileActions?.(file) ?? []);
  openDialog(
    t(`${record.game}.name`),
    html("p", {}, file.name),
    actionButton(usual, "primary large open-record"),
    others.map((action) => actionButton(action)),
  );
}
