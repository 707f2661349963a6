// Follows the tree that `language/plurals.py` makes of a catalogue's `Plural-Forms`.

/** @typedef {number | "n" | [string, ...unknown[]]} PluralRule */

/** @type {PluralRule} */
export const ENGLISH_PLURALS = ["!=", "n", 1];

/** @type {Record<string, (...values: number[]) => number | boolean>} */
const OPERATORS = {
  "?": (condition, then, otherwise) => (condition ? then : otherwise),
  "||": (left, right) => Boolean(left || right),
  "&&": (left, right) => Boolean(left && right),
  "==": (left, right) => left === right,
  "!=": (left, right) => left !== right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => Math.floor(left / right),
  "%": (left, right) => left % right,
};

/**
 * @param {PluralRule} rule
 * @param {number} count
 * @returns {number}
 */
export function pluralForm(rule, count) {
  if (!Array.isArray(rule)) return rule === "n" ? Math.abs(count) : rule;
  const [symbol, ...operands] = /** @type {[string, ...PluralRule[]]} */ (rule);
  return Number(OPERATORS[symbol](...operands.map((operand) => pluralForm(operand, count))));
}
