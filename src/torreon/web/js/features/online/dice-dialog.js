// Shows the dice proof of a table, or of a record's file.

import { icon } from "../../art/icons.js";
import { fill, html } from "../../dom.js";
import { transport } from "../../transport/index.js";
import { actionButton } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { pickFile } from "../../ui/files.js";
import { explain } from "../../ui/notify.js";
import { sheet } from "../../ui/sheet.js";
import { say, t } from "../../words.js";
import { witnessOf } from "./luck.js";
import { checkDice } from "./proof.js";

/** @param {import("../../table/session.js").Session} session */
export async function openDiceDialog(session) {
  const { view } = session;
  const witness = witnessOf(view);
  const record = view.result && (await session.call("GET", `record?number=${view.number}`));
  /** @type {string[]} */
  const entropy = record?.proof?.entropy ?? view.entropy;
  const mixedIn = witness?.entropy.some((luck) => entropy.includes(luck));
  openDialog(
    t("online.dice"),
    record ? await verdict(record, witness) : html("p", {}, t("online.dice.later")),
    html("p", {}, t(mixedIn ? "online.dice.mixed_in" : "online.dice.not_mixed_in")),
    html("p", {}, t("online.dice.how")),
    details(record?.proof ?? view),
  );
}

export function dicePage() {
  const outcome = html("div", { class: "stack", role: "status" });

  /** @param {File} file */
  async function check(file) {
    const name = html("h2", {}, file.name);
    try {
      const record = await transport.call("POST", "api/records", { body: file });
      fill(outcome, name, await verdict(record), record.proof && details(record.proof));
    } catch (error) {
      fill(outcome, name, verdictLine(false, explain(error)));
    }
  }
  const run = () => pickFile(".json,application/json", check);
  const card = html(
    "div",
    { class: "card stack lone-card" },
    html("p", {}, t("online.dice.how")),
    actionButton({ label: t("online.dice.choose"), icon: "upload", run }, "primary"),
    outcome,
  );
  return sheet(t("online.dice.file"), card);
}

/**
 * @param {import("./proof.js").GameRecord} record
 * @param {import("./luck.js").Witness} [witness]
 */
async function verdict(record, witness) {
  const { passed, message } = await checkDice(record, witness);
  return verdictLine(passed, say(message));
}

/**
 * @param {boolean} passed
 * @param {string} text
 */
function verdictLine(passed, text) {
  const attributes = { class: "verdict", "data-passed": String(passed) };
  return html("p", attributes, icon(passed ? "check" : "close"), text);
}

/** @param {{ commitment: string, entropy: string[], secret?: string }} proof */
function details({ commitment, secret, entropy }) {
  const rows = Object.entries({ commitment, secret, entropy: entropy.join(" ") })
    .filter(([, value]) => value)
    .flatMap(([name, value]) => [html("dt", {}, t(`online.dice.${name}`)), html("dd", {}, value)]);
  return html(
    "details",
    {},
    html("summary", {}, t("online.dice.details")),
    html("dl", { class: "proof" }, rows),
    html("small", {}, t("online.dice.limits")),
  );
}
