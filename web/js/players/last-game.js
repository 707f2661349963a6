// What the big button will start: the line-up, with each game's last variant and head start.

import { heldTables } from "../held-tables.js";
import { loadVariant, lobby } from "../lobby.js";
import { recall, remember } from "../storage.js";
import { headStartOf, noteHeadStart } from "./head-starts.js";
import { duelOf, lineUp, otherKinds, saveLineUp, seating } from "./line-up.js";
import { changePerson, personLike, personWith } from "./people.js";

const KEY = "variant.";

/**
 * @param {string} game
 * @returns {LastVariant | null}
 */
export function lastVariant(game) {
  return recall(KEY + game);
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
  remember(KEY + game, { format: 1, ...last });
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

/**
 * The players may have changed since the variant was chosen, so settings and steps are fitted.
 * @param {Pick<ReturnType<typeof nextGame>, "game" | "seats" | "rules" | "dice" | "headStart">} next
 * @returns {Promise<Opening>}
 */
export async function openingFor({ game, seats, rules, dice, headStart }) {
  const opening = { game, dice, keep_it_even: headStart.keepEven, ...seating(seats) };
  if (!Object.keys(rules).length && !headStart.steps.some(Boolean)) return opening;
  const fitted = await loadVariant(game, { ...rules, head_start: headStart.steps }, true);
  return { ...opening, rules: fitted.rules, head_start: fitted.head_start };
}

/**
 * The seats of a table that is being opened, each with the remembered person who sits there.
 * @param {Opening} opening
 * @returns {TakenSeat[]}
 */
export function seatsOf({ seats = [], names, burghs, people }) {
  const seated = new Set();
  return seats.map((kind, index) => {
    const seat = { kind, name: names?.[index] ?? null, burgh: burghs?.[index] ?? index + 1 };
    if (kind !== "human") return seat;
    const person = people ? people[index] : (atLatestTable(seat) ?? personLike(seat)?.id);
    if (seated.has(person)) return seat;
    seated.add(person);
    return { ...seat, person };
  });
}

/**
 * A table goes on showing the name that someone had when it was opened.
 * @param {Pick<TakenSeat, "name" | "burgh">} seat
 */
function atLatestTable({ name, burgh }) {
  const { people, summary } = heldTables()[0] ?? {};
  const sat = summary?.players.some((one) => one.burgh === burgh && one.name === name);
  return sat ? personWith(people?.[burgh])?.id : undefined;
}

/**
 * Play does not repeat an invitation, a game of bots, or one from a file or a position.
 * @param {Opening} opening
 * @param {TakenSeat[]} seats
 * @param {string} table
 */
export async function noteLastGame(opening, seats, table) {
  const { game, rules = {}, dice = "server", head_start = [], keep_it_even = false } = opening;
  const firstPerson = seats.findIndex(({ kind }) => kind === "human");
  const invites = otherKinds().some(({ value }) => opening.seats?.includes(value));
  const listed = lobby.games.some(({ name }) => name === game);
  if (!game || !listed || opening.record || opening.start || firstPerson < 0 || invites) return;

  // A table lists its players from whoever started its latest game.
  const from = opening.people ? 0 : firstPerson;
  saveLineUp([...seats.slice(from), ...seats.slice(0, from)]);
  noteHeadStart(game, seats, { steps: head_start, keepEven: keep_it_even }, table);
  const duel = duelOf(seats);
  if (duel) changePerson(duel.person.id, { rival: duel.bot.kind });
  await noteVariant(game, rules, dice);
}
