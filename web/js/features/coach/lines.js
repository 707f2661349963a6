// The moves or rolls of a position, each with its chance.

import { html } from "../../dom.js";
import { button } from "../../ui/controls.js";
import { percent, say, t } from "../../words.js";
import { figureText } from "./figures.js";

/**
 * @param {CoachHint} hint
 * @param {NamedPlayer[]} players
 * @param {(position: string) => unknown} [follow] Makes each line a button.
 */
export function lineList(hint, players, follow) {
  const { moves, rolls, seat, caveat, advice } = hint;
  if (!moves.length && !rolls.length) return [];

  /**
   * @param {CoachLine} line
   * @param {string} remark
   * @param {boolean} advised
   */
  function item(line, remark, advised) {
    const gauge = html("span", { class: "coach-gauge" });
    gauge.style.setProperty("--chance", String(line.chance));
    const parts = [
      html("strong", {}, advised && "★ ", say(line.label, players)),
      html("b", {}, figureText(line, hint)),
      !hint.too_rough && gauge,
      html("small", {}, remark),
    ];
    const attributes = { class: "coach-line", "data-best": advised };
    const row = follow
      ? button(attributes, () => follow(line.position), parts)
      : html("div", attributes, parts);
    return html("li", {}, row);
  }

  const who = say(players[seat - 1].title);
  const forMoves = hint.too_rough ? "coach.moves_in_order" : "coach.moves_for";
  const forRolls = hint.too_rough ? "coach.rolls_possible" : "coach.rolls_for";
  const series = advice && advice.command !== moves[0].move;
  return [
    series && html("p", {}, t("coach.advice", { label: advice.label, why: advice.why })),
    html("p", {}, t(moves.length ? forMoves : forRolls, { who })),
    html(
      "ol",
      { class: "plain-list coach-lines" },
      moves.map((move, rank) => item(move, say(move.why, players), rank === 0)),
      rolls.map((roll) => item(roll, t("coach.web.odds", { odds: percent(roll.odds, 1) }), false)),
    ),
    caveat && html("p", { class: "caution" }, say(caveat)),
  ];
}

/**
 * Puts a star over the places that some moves name, and takes it off all others.
 * @param {import("../../table/board.js").Board} board
 * @param {string} [moves] Such as `swap 1a 2b`, or `add 1a; add 1b`.
 */
export function starPlaces(board, moves = "") {
  const named = moves.split(/[ ;]+/);
  for (const place of board.element.querySelectorAll("[data-place]")) {
    place.toggleAttribute("data-advised", named.includes(place.getAttribute("data-place") ?? ""));
  }
}
