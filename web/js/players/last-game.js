// What the big button will start: the line-up, with each game's last variant and head start.

import { share, syncQuietly } from "../household.js";
import { asSetup, loadVariant, lobby } from "../lobby.js";
import { recall } from "../storage.js";
import { headStartOf, noteHeadStart } from "./head-starts.js";
import { duelOf, lineUp, otherKinds, saveLineUp, taken } from "./line-up.js";
import { changePerson } from "./people.js";

/**
 * @param {string} game
 * @returns {LastVariant | null}
 */
export function lastVariant(game) {
  return recall(`variant.${game}`);
}

/**
 * @param {string} game
 * @param {Rules} rules
 * @param {LastVariant["dice"]} dice
 */
export async function noteVariant(game, rules, dice) {
  /** @type {LastVariant} */
  const last = { rules: {}, said: [], dice };
  if (Object.keys(rules).length) {
    const { changes, differences, name } = await loadVariant(game, rules);
    const { players, ...others } = changes;
    last.rules = others;
    // With another number of players the variant's name would not hold, but its differences do.
    const names = Object.keys(others);
    last.said = names.length && !players ? [name] : names.map((other) => differences[other]);
  }
  share(`variant.${game}`, last);
}

/**
 * The last variant, unless it has a house rule that the server no longer loads.
 * @param {string} game
 * @param {HouseRuleData[]} offered
 */
function stillPlayable(game, offered) {
  const last = lastVariant(game);
  const house = last?.rules.house ? String(last.rules.house).split(",") : [];
  return house.every((name) => offered.some((rule) => rule.name === name)) ? last : undefined;
}

/** @param {Variant} standard */
export function nextGame({ game, settings, rules: usual, house_rules: offered }) {
  const players = settings.find(({ name }) => name === "players");
  const seats = lineUp().slice(0, players?.kind === "number" ? players.high : undefined);
  const { rules = {}, said = [], dice = "server" } = stillPlayable(game, offered) ?? {};
  const headStart = headStartOf(game, seats) ?? { steps: seats.map(() => 0), keepEven: false };
  const count = seats.length === usual.players ? null : { players: seats.length };
  return { game, seats, rules: { ...count, ...rules }, said, dice, headStart };
}

/** @typedef {Omit<ReturnType<typeof nextGame>, "said">} NextGame */

/**
 * The players may have changed since the variant was chosen, so settings and steps are fitted.
 * The standard game needs no request, which on a static site would wait for Python to start.
 * @param {NextGame} next
 */
function fitted({ game, rules, headStart: { steps } }) {
  if (!Object.keys(rules).length && !steps.some(Boolean)) return null;
  return loadVariant(game, { ...rules, head_start: steps }, true);
}

/** @param {NextGame} next */
export async function openingFor(next) {
  const { game, seats, dice, headStart } = next;
  const { rules, head_start } = (await fitted(next)) ?? {};
  return { game, rules, head_start, dice, keep_it_even: headStart.keepEven, seats: taken(seats) };
}

/**
 * The game that Play would start, for whatever else is done with it.
 * @param {Variant} standard
 */
export async function nextSetup(standard) {
  const next = nextGame(standard);
  const variant = (await fitted(next)) ?? standard;
  return asSetup(variant, { dice: next.dice, keep_it_even: next.headStart.keepEven });
}

/**
 * Play does not repeat an invitation, a game of bots, or one from a file or a position.
 * @param {Opening} opening
 */
export async function noteLastGame(opening) {
  const { seats = [] } = opening;
  const { game, rules = {}, dice = "server", head_start = [], keep_it_even = false } = opening;
  const anyPerson = seats.some(({ kind }) => kind === "human");
  const invites = otherKinds().some(({ value }) => seats.some(({ kind }) => kind === value));
  const listed = lobby.games.some(({ name }) => name === game);
  if (!game || !listed || opening.record || opening.start || !anyPerson || invites) return;

  saveLineUp(seats);
  noteHeadStart(game, seats, { steps: head_start, keepEven: keep_it_even });
  const duel = duelOf(seats);
  if (duel && duel.person.rival !== duel.bot.kind) {
    // The whole player is sent, so a name that another device has changed must arrive first.
    syncQuietly().then(() => changePerson(duel.person.id, { rival: duel.bot.kind }));
  }
  await noteVariant(game, rules, dice);
}
