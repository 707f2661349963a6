// Puts a question to the server's lab. Its answer is a stream, which the transport cannot carry.

import { Refusal } from "../../refusal.js";
import { fetchOrRefuse } from "../../transport/server.js";
import { language } from "../../words.js";

/** @typedef {[string, Record<string, string>, ...any[]]} Tree A name, attributes and children. */
/** @typedef {"test" | "opinion" | "search"} Kind */
/**
 * @typedef {object} Answer
 * @property {Tree} content
 * @property {string} [report]
 * @property {string} [xlsx] A spreadsheet, in base64.
 * @property {Rules[]} [proposed]
 * @property {string[]} [habits] The habits that beat the reference bot.
 */

/**
 * @param {Kind} kind
 * @param {object} question
 * @param {AbortSignal} signal Aborting it stops the work on the server too.
 * @param {(share: number) => void} progress
 * @returns {Promise<Answer>}
 */
export async function ask(kind, question, signal, progress) {
  const unreachable = () => Promise.reject(Refusal.unreachable());
  const body = { ...question, lang: language() };
  const response = await fetchOrRefuse("POST", `api/lab/${kind}`, { body, signal });
  if (!response.body) return unreachable();

  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (;;) {
    const { value, done } = await reader.read().catch(unreachable);
    if (done) return unreachable();
    const lines = (unread + value).split("\n");
    unread = lines.pop() ?? "";
    for (const event of lines.map((line) => JSON.parse(line))) {
      if (event.answer) return event.answer;
      if (event.refused) throw new Refusal(response.status, event.refused);
      progress(event.progress);
    }
  }
}
