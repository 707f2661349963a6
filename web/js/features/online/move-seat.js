// Moving a seat to another device, by a link that works once and holds no token.

import { html } from "../../dom.js";
import { heldTable } from "../../held-tables.js";
import { holdTable, syncHousehold } from "../../household.js";
import { isOutage, untilReachable } from "../../outages.js";
import { mergeNamesakes } from "../../players/namesakes.js";
import { people, saveNewPeople } from "../../players/people.js";
import { forget, randomHex, recall, remember } from "../../storage.js";
import { transport } from "../../transport/index.js";
import { actionButton } from "../../ui/controls.js";
import { report } from "../../ui/notify.js";
import { cardSheet } from "../../ui/sheet.js";
import { t } from "../../words.js";
import { openLinkDialog } from "./links.js";

/** @param {Session} session */
export async function openMoveDialog(session) {
  const { address } = await session.call("GET", "invitation");
  const { secret, seconds } = await session.call("POST", "passes");
  const how = t("online.move.how", { minutes: seconds / 60 });
  await openLinkDialog(t("online.move"), how, address, `/claim/${session.id}/${secret}`);
}

/**
 * Claiming the seat takes a tap, so that a chat program's preview cannot use up the link.
 * @param {Visit} visit
 */
export function claimPage({ parts: [id, secret], signal }) {
  async function run() {
    await claim(id, secret, signal);
    if (!signal.aborted) location.replace(`#/table/${id}`);
  }
  return cardSheet(
    t("online.move"),
    html("p", {}, t("online.claim.how")),
    heldTable(id) && html("p", { class: "caution" }, t("online.claim.replaces")),
    actionButton({ label: t("online.claim"), icon: "play", run }, "primary large"),
  );
}

/**
 * If the answer is lost, the pass is spent and only the same key can get its token.
 * @param {string} id
 * @param {string} secret
 * @param {AbortSignal} signal
 */
async function claim(id, secret, signal) {
  const memo = /** @type {const} */ (`claim.${id}`);
  const body = { secret, key: recall(memo) ?? randomHex() };
  remember(memo, body.key);
  while (!signal.aborted) {
    try {
      const { token } = await transport.call("POST", `api/tables/${id}/claim`, { body });
      holdTable(id, token);
      await importPeople(await transport.call("GET", `api/tables/${id}`, { token }));
      return forget(memo);
    } catch (error) {
      if (!isOutage(error)) throw error;
      report(error);
      await untilReachable(signal);
    }
  }
}

/**
 * The seats' people come with them, if this household does not have them yet.
 * @param {View} view
 */
async function importPeople(view) {
  await syncHousehold();
  const before = people();
  saveNewPeople(
    view.players.map((player, index) => ({ ...player, person: view.people[index] ?? undefined })),
  );
  await mergeNamesakes(before);
}
