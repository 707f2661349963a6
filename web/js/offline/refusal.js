import { Refusal } from "../transport/refusal.js";

/**
 * A refusal that is the page's own, not Python's.
 * @param {string} key
 * @param {number} [status]
 */
export function refusal(key, status = 0) {
  return new Refusal(status, { detail: key, message: { key, params: {} } });
}
