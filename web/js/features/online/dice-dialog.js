// Shows the dice proof of a table, or of a record's file.

import { icon } from "../../art/icons.js";
import { fill, html } from "../../dom.js";
import { transport } from "../../transport/index.js";
import { actionButton, folded } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { pickFile } from "../../ui/files.js";
import { explain } from "../../ui/notify.js";
import { cardSheet } from "../../ui/sheet.js";
import { say, t } from "../../words.js";
import { witnessOf, witnessWith } from "./dice-notes.js";
import { checkDice } from "./proof.js";

const WARNING = "M12 4l9 16H3zM12 10v5M12 17.5v.5";
const ICONS = { passed: "check", partial: WARNING, failed: "close" };

/**
 * @param {Session} session
 * @param {View} view The game meant, among the table's games.
 */
export async function openDiceDialog(session, view) {
  const witness = witnessOf(view);
  const over = view.result || view.number < session.view.number;
  const record = over && (await session.call("GET", `record?number=${view.number}`));
  /** @type {string[]} */
  const entropy = record?.proof?.entropy ?? view.entropy;
  openDialog(
    t("online.dice"),
    record ? await verdict(record, witness) : html("p", {}, t("online.dice.later")),
    witness ? ownPart(entropy, witness) : !record && html("p", {}, t("proof.not_seen")),
    html("p", {}, t("online.dice.how")),
    details(record?.proof ?? view),
  );
}

/** @param {File} file */
export async function openFileCheck(file) {
  openDialog(t("online.dice"), ...(await checkFile(file)));
}

/** @param {File} file */
async function checkFile(file) {
  const name = html("h2", {}, file.name);
  try {
    const record = await transport.call("POST", "api/records", { body: file });
    const { proof } = record;
    const witness = proof && witnessWith(proof.commitment);
    const seen = proof && [
      witness && html("p", {}, t("proof.seen")),
      witness && ownPart(proof.entropy, witness),
      details(proof),
    ];
    return [name, await verdict(record, witness), seen];
  } catch (error) {
    return [name, verdictLine("failed", explain(error))];
  }
}

export function dicePage() {
  const outcome = html("div", { class: "stack", role: "status" });
  /** @param {File} file */
  const check = async (file) => fill(outcome, ...(await checkFile(file)));
  const run = () => pickFile(check);
  const choose = actionButton({ label: t("online.dice.choose"), icon: "upload", run }, "primary");
  return cardSheet(t("online.dice.file"), html("p", {}, t("online.dice.how")), choose, outcome);
}

/**
 * @param {import("./proof.js").GameRecord} record
 * @param {Witness} [witness]
 */
async function verdict(record, witness) {
  const { outcome, message } = await checkDice(record, witness);
  // Whoever forges a whole record can give it a proof that holds. Only notes tell it from the game.
  const vouched = witness || outcome === "failed";
  return [
    vouched ? verdictLine(outcome, say(message)) : verdictLine("partial", t("proof.not_seen")),
    !vouched && html("p", {}, outcome === "passed" ? t("proof.consistent") : say(message)),
    outcome !== "failed" && html("p", {}, t("proof.rolls_only")),
  ];
}

/**
 * @param {string[]} entropy
 * @param {Witness} witness
 */
function ownPart(entropy, witness) {
  const mixedIn = witness.entropy.some((luck) => entropy.includes(luck));
  return html("p", {}, t(mixedIn ? "online.dice.mixed_in" : "online.dice.not_mixed_in"));
}

/**
 * @param {keyof typeof ICONS} outcome
 * @param {string} text
 */
function verdictLine(outcome, text) {
  const attributes = { class: "verdict", "data-passed": String(outcome === "passed") };
  return html("p", attributes, icon(ICONS[outcome]), text);
}

/** @param {{ commitment: string, entropy: string[], secret?: string }} proof */
function details({ commitment, secret, entropy }) {
  const rows = Object.entries({ commitment, secret, entropy: entropy.join(" ") })
    .filter(([, value]) => value)
    .flatMap(([name, value]) => [html("dt", {}, t(`online.dice.${name}`)), html("dd", {}, value)]);
  return folded(
    t("online.dice.details"),
    html("dl", { class: "proof" }, rows),
    html("small", {}, t("online.dice.limits")),
  );
}
