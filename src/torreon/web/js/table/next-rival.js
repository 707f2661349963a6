// After a win against a bot: the same game against the next one up.

import { rivalFace, rivalName } from "../art/rivals.js";
import { html } from "../dom.js";
import { lobby } from "../lobby.js";
import { button } from "../ui/buttons.js";
import { t } from "../words.js";
import { openTable, seatKind } from "./open-table.js";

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

  function run() {
    const seated = [...players].sort((one, other) => one.burgh - other.burgh);
    return openTable({
      game: view.game,
      rules: view.rules,
      seats: seated.map((player) => (player === beaten ? level : seatKind(player))),
      names: seated.map((player) => (player === beaten ? null : player.name)),
      burghs: seated.map(({ burgh }) => burgh),
      dice: view.dice,
      keep_it_even: view.keep_it_even,
      // A stronger rival does not need the help that the last one had.
      head_start: seated.map((player) => (player === beaten ? 0 : player.next_head_start)),
    });
  }
  const title = `${rivalName(level)} (${t(`bot.${level}`)})`;
  const label = html("span", {}, t("ending.next_rival"));
  return button({ class: "button next-rival", title }, run, rivalFace(level), label);
}
