// A page's last question of each kind, and its answer, are kept for a reload or a return by Back.

import { same } from "../../changes.js";
import { noteForReturn, notedForReturn } from "../../router.js";
import { language } from "../../words.js";

/** @typedef {import("./ask.js").Answer} Answer */
/** @typedef {import("./ask.js").Kind} Kind */

/**
 * @param {Kind} kind
 * @param {object} question
 * @param {Answer} [answer]
 */
export function keep(kind, question, answer) {
  noteForReturn({ [kind]: { question, answer, language: language() } });
}

/** @param {Kind} kind */
export function forget(kind) {
  noteForReturn({ [kind]: null });
}

/**
 * @param {Kind} kind
 * @returns {Record<string, any> | undefined}
 */
export function keptQuestion(kind) {
  return notedForReturn()[kind]?.question;
}

/**
 * @param {Kind} kind
 * @param {object} question
 */
export function wasAsked(kind, question) {
  return same(keptQuestion(kind), question);
}

/**
 * @param {Kind} kind
 * @param {object} question
 * @returns {Answer | undefined}
 */
export function keptAnswer(kind, question) {
  const kept = notedForReturn()[kind];
  return wasAsked(kind, question) && kept.language === language() ? kept.answer : undefined;
}
