// The same catalogues as the terminal and the kit, said in the same way.

import { recall, remember } from "./storage.js";
import { transport } from "./transport/index.js";

export const LANGUAGES = { en: "English", es: "Español" };

/** @type {Record<string, string[]>} */
let entries = {};

export function language() {
  return document.documentElement.lang;
}

export function preferredLanguage() {
  const asked = new URLSearchParams(location.search).get("lang");
  const spoken = navigator.languages.map((code) => code.slice(0, 2));
  return [recall("language"), asked, ...spoken].find((code) => code in LANGUAGES) ?? "en";
}

/** @param {string} code */
export async function loadLanguage(code) {
  entries = await transport.call("GET", `api/words/${code}`);
  document.documentElement.lang = code;
}

/** @param {string} code */
export async function chooseLanguage(code) {
  await loadLanguage(code);
  remember("language", code);
}

/**
 * @param {string} key
 * @param {Record<string, Param>} [params]
 */
export function t(key, params = {}) {
  return say({ key, params });
}

/**
 * @param {Message} message
 * @param {Pick<Player, "title">[]} [players] In seat order: their names stand for the seats.
 * @returns {string}
 */
export function say({ key, params }, players = []) {
  const player = key === "seat" ? players[Number(params.number) - 1] : undefined;
  if (player) return say(player.title);
  const forms = entries[key];
  if (!forms) {
    console.error(`The catalogue lacks ${key}`);
    return key;
  }
  const form = forms[params.count === 1 ? 0 : forms.length - 1];
  return form.replace(/\{(\w+)\}/g, (_, name) => spell(params[name], players));
}

/**
 * @param {Message[]} messages
 * @param {Pick<Player, "title">[]} [players]
 */
export function sayAll(messages, players) {
  return messages.map((message) => say(message, players)).join(" ");
}

/**
 * @param {Param} value
 * @param {Pick<Player, "title">[]} players
 * @returns {string}
 */
function spell(value, players) {
  if (Array.isArray(value)) return value.map((item) => spell(item, players)).join(", ");
  return typeof value === "object" ? say(value, players) : String(value);
}

/**
 * @param {number} value
 * @param {number} [digits]
 */
export function decimal(value, digits = 1) {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(language(), options);
}

/**
 * @param {number} share From 0 to 1.
 * @param {number} [digits]
 */
export function percent(share, digits = 0) {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return share.toLocaleString(language(), { style: "percent", ...options });
}
