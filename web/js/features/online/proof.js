// Works every roll out again from a record's secret, here and not on the server that is being
// checked. It restates `records/proof.py` on purpose; docs/formats.md gives the recipe.

import { faceOf } from "../../games/index.js";
import { transport } from "../../transport/index.js";
import { message } from "../../words.js";
import { sha256 } from "./sha256.js";

/**
 * @typedef {{ commitment: string, secret: string, entropy: string[], from_step: number }} Proof
 * @typedef {{ game: string, rules: Rules, steps: string[], proof?: Proof }} GameRecord
 * @typedef {(stop: number) => number} Draw
 * @typedef {{ outcome: "passed" | "partial" | "failed", message: Message }} Verdict
 */

const WORD = 1n << 64n;

/**
 * @param {GameRecord} record
 * @param {Witness} [witness]
 * @returns {Promise<Verdict>}
 */
export async function checkDice(record, witness) {
  const { proof } = record;
  if (!proof) return failed("error.proof.missing");
  if (sha256(proof.secret) !== proof.commitment) return failed("error.proof.commitment");
  if (witness && witness.commitment !== proof.commitment) return failed("online.dice.swapped");
  for (const [step, seen] of Object.entries(witness?.rolls ?? {})) {
    const number = Number(step);
    if (record.steps[number - 1] !== seen) return failed("online.dice.rewritten", { number, seen });
  }
  return checkRolls(record, proof);
}

/**
 * @param {GameRecord} record
 * @param {Proof} proof
 * @returns {Promise<Verdict>}
 */
async function checkRolls(record, proof) {
  const { game, rules, steps } = record;
  const { dice } = faceOf(game);
  const key = sha256([proof.secret, ...proof.entropy].join("\n"));
  const body = new Blob([JSON.stringify(record)]);
  /** @type {Bag[]} */
  const bags = dice.drawnFromBag(rules)
    ? await transport.call("POST", "api/records/bags", { body })
    : [];
  const rolls = [...steps.entries()].filter(([, step]) => step.startsWith("roll"));
  const uncovered = rolls.map(([index]) => index + 1).filter((number) => number < proof.from_step);
  for (const [rollNumber, [index, found]] of rolls.entries()) {
    const number = index + 1;
    if (number < proof.from_step) continue;
    const expected = dice.rollAgain(
      randomNumbers(key, rollNumber),
      found,
      rules,
      bags[rollNumber] ?? [],
    );
    if (inOrder(found) !== inOrder(expected)) {
      return failed("error.proof.roll", { number, found, expected });
    }
  }
  return coverage(rolls.length, uncovered);
}

/**
 * @param {number} total How many rolls the record has.
 * @param {number[]} uncovered The steps of those that the proof leaves out.
 * @returns {Verdict}
 */
function coverage(total, uncovered) {
  const count = uncovered.length;
  if (!count) return { outcome: "passed", message: message("cli.verify.passed", { count: total }) };
  if (count === total) return failed("error.proof.nothing");
  const params = { checked: total - count, total, count, last: uncovered[count - 1] };
  return { outcome: "partial", message: message("proof.partial", params) };
}

/**
 * @param {string} key
 * @param {number} rollNumber
 * @returns {Draw}
 */
function randomNumbers(key, rollNumber) {
  let drawn = 0;
  return (stop) => {
    const prefix = `${key}:${rollNumber}:${drawn++}`;
    const fair = WORD - (WORD % BigInt(stop));
    for (let attempt = 0; ; attempt++) {
      const word = BigInt(`0x${sha256(`${prefix}:${attempt}`).slice(0, 16)}`);
      if (word < fair) return Number(word % BigInt(stop));
    }
  };
}

/**
 * The dice of one throw may be written in any order.
 * @param {string} roll
 */
function inOrder(roll) {
  return roll
    .split(" v ")
    .map((side) => side.split(" ").sort())
    .join(" v ");
}

/**
 * @param {string} key
 * @param {Message["params"]} [params]
 * @returns {Verdict}
 */
function failed(key, params = {}) {
  return { outcome: "failed", message: message(key, params) };
}
