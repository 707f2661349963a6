// The same catalogues as the terminal and the kit, said in the same way.

import { lobby } from "./lobby.js";
import { recall, remember } from "./storage.js";
import { loadData } from "./transport/server.js";

let current = "en";
/** @type {Record<string, string[]>} */
let entries = {};
/** The plural form for each count below 200, and the keys whose entries are English. */
let header = { plural: [0], untranslated: [""] };

/** The code of the language in use: the name of its catalogue's folder. */
export function language() {
  return current;
}

/**
 * A language's code as HTML and `Intl` write it: pt-BR for gettext's pt_BR.
 * @param {string} code
 */
export function languageTag(code) {
  return code.replace("_", "-");
}

export function preferredLanguage() {
  const asked = new URLSearchParams(location.search).get("lang");
  const wanted = [recall("language"), asked, ...navigator.languages];
  return wanted.map((name) => matchLanguage(String(name))).find(Boolean) ?? "en";
}

/**
 * The region's language, or else the general one.
 * @param {string} name
 */
function matchLanguage(name) {
  /** @param {string} code */
  const plain = (code) => languageTag(code).toLowerCase();
  /** @param {string} tag */
  const find = (tag) => Object.keys(lobby.languages).find((code) => plain(code) === tag);
  return find(plain(name)) ?? find(plain(name).split("-")[0]);
}

/** @param {string} code */
export async function loadLanguage(code) {
  ({ "": header, ...entries } = await loadData(`words/${code}`));
  current = code;
  document.documentElement.lang = languageTag(code);
}

/** @param {string} code */
export async function chooseLanguage(code) {
  await loadLanguage(code);
  remember("language", code);
}

/**
 * A message that is put into words later, by `say`.
 * @param {string} key
 * @param {Record<string, Param>} [params]
 * @returns {Message}
 */
export function message(key, params = {}) {
  return { key, params };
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
  if (key === "format.number") return withOwnMarks(String(params.digits));
  const translated = key === "notation.in_languages" && params[current.toLowerCase()];
  if (translated) return spell(translated, players);
  const forms = entries[key];
  if (!forms) {
    console.error(`The catalogue lacks ${key}`);
    return key;
  }
  const { count } = params;
  const form =
    forms[typeof count === "number" ? pluralForm(key, Math.abs(count)) : -1] ?? forms.at(-1);
  return form.replace(/\{(\w+)\}/g, (_, name) => spell(params[name], players));
}

/**
 * Python has worked out the catalogue's own rule, since `Intl.PluralRules` knows neither the order
 * of a catalogue's forms nor every language. Above 100, the last two digits decide.
 * @param {string} key
 * @param {number} count
 */
function pluralForm(key, count) {
  if (header.untranslated.includes(key)) return count === 1 ? 0 : 1;
  return header.plural[count < 100 ? count : 100 + (count % 100)];
}

/**
 * @param {Message[]} messages
 * @param {Pick<Player, "title">[]} [players]
 */
export function sayAll(messages, players) {
  return messages.map((message) => say(message, players)).join(" ");
}

/** @param {string[]} names They become “Ana, Bea and Iker”. */
export function listed(names) {
  return new Intl.ListFormat(languageTag(language())).format(names);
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

/** @param {string} digits A number as English writes it. */
function withOwnMarks(digits) {
  return digits.replace(/[.,]/g, (mark) =>
    t(mark === "." ? "format.decimal_mark" : "format.thousands_mark"),
  );
}

/**
 * @param {number} value
 * @param {number} [digits]
 */
export function decimal(value, digits = 1) {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return withOwnMarks(value.toLocaleString("en", options));
}

/**
 * @param {number} share From 0 to 1.
 * @param {number} [digits]
 */
export function percent(share, digits = 0) {
  return t("format.percent", { number: decimal(share * 100, digits) });
}
