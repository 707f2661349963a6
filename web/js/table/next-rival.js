// After a win against a bot: the same game against the next one up.

import { rivalFace, rivalName } from "../art/rivals.js";
import { html } from "../dom.js";
import { loadVariant, lobby } from "../lobby.js";
import { headStartOf } from "../players/head-starts.js";
import { button } from "../ui/controls.js";
import { t } from "../words.js";
import { openTable, rotated, seatKind, seatsAt } from "./open-table.js";

// Only games of two can be solved.
const NEEDS_TWO = "perfect";

/**
 * A bot that stands in for a person is nobody's rival.
 * @param {Player[]} players
 * @returns {Player | undefined}
 */
export function strongestRival(players) {
  /** @param {Player} player */
  const rank = (player) => lobby.bots.indexOf(seatKind(player));
  return players.filter((player) => rank(player) >= 0).sort((a, b) => rank(b) - rank(a))[0];
}

/** @param {View} view */
export function nextRivalButton(view) {
  const { winner, players, yours, online } = view;
  const beaten = strongestRival(players);
  if (online || !beaten || !winner || players[winner - 1].bot || !yours.includes(winner))
    return null;
  const level = lobby.bots[lobby.bots.indexOf(seatKind(beaten)) + 1];
  if (!level || (level === NEEDS_TWO && players.length > 2)) return null;

  const run = async () => openTable(await openingAgainst(level, beaten, view));
  const title = `${rivalName(level)} (${t(`bot.${level}`)})`;
  const label = html("span", {}, t("ending.next_rival"));
  return button({ class: "button next-rival", title }, run, rivalFace(level), label);
}

/**
 * The winner starts. Players who have met this rival before get the head start that they had then.
 * @param {string} level
 * @param {Player} beaten
 * @param {View} view
 * @returns {Promise<Opening>}
 */
async function openingAgainst(level, beaten, view) {
  const { game, rules, dice, players } = view;
  const all = seatsAt(view).map((seat, index) =>
    // A stronger rival does not need the help that the last one had.
    players[index] === beaten
      ? { kind: level, name: null, burgh: seat.burgh, steps: 0 }
      : { ...seat, steps: players[index].next_head_start },
  );
  const seats = rotated(all, Number(view.winner) - 1);
  const earlier = headStartOf(game, seats);
  const wanted = earlier?.steps ?? seats.map(({ steps }) => steps);
  const { head_start } = await loadVariant(game, { ...rules, head_start: wanted }, true);
  return {
    game,
    rules,
    dice,
    head_start,
    keep_it_even: earlier?.keepEven || view.keep_it_even,
    seats: seats.map(({ steps, ...seat }) => seat),
  };
}
