// The chances through a game: a band for each player, stacked to a whole.

import { burghColour } from "../../art/heraldry.js";
import { html, svg, times } from "../../dom.js";
import { t } from "../../words.js";

const WIDTH = 1000;
const HEIGHT = 100;

export class Graph {
  #cursor = html("span", { class: "coach-cursor" });
  #steps;

  /**
   * The slider beside it does the same for a keyboard.
   * @param {CoachReview} review
   * @param {CoachPlayers} players
   * @param {(step: number) => void} seek
   */
  constructor({ chances, mistakes, steps }, players, seek) {
    this.#steps = Math.max(steps, 1);
    const bands = players.map(({ burgh }, index) =>
      svg("path", { d: band(chances, index), fill: burghColour(burgh) }),
    );
    const picture = svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none" },
      bands.reverse(),
      svg("path", { class: "coach-even", d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    );
    const marks = mistakes.map(({ step, seat, mark }) => {
      const dot = html("span", { class: "coach-dot", "data-mark": mark });
      dot.style.left = this.#across(step - 1);
      // The mark sits on the edge of the player's band that the mistake pushes back.
      dot.style.bottom = `${100 * stacked(chances[step - 1], Math.min(seat, players.length - 1))}%`;
      return dot;
    });
    /** @param {PointerEvent} event */
    const point = (event) => {
      const { left, width } = this.element.getBoundingClientRect();
      if (event.buttons) seek(Math.round(((event.clientX - left) / width) * steps));
    };
    const attributes = { class: "coach-graph", role: "img", "aria-label": t("coach.web.graph") };
    this.element = html(
      "div",
      { ...attributes, onpointerdown: point, onpointermove: point },
      picture,
      this.#cursor,
      marks,
    );
  }

  /** @param {number} step */
  pointAt(step) {
    this.#cursor.style.left = this.#across(step);
  }

  /** @param {number} step */
  #across(step) {
    return `${(100 * step) / this.#steps}%`;
  }
}

/**
 * From the floor to the top of a seat's share. Earlier seats are drawn over it.
 * @param {number[][]} chances
 * @param {number} index
 */
function band(chances, index) {
  const last = chances.length - 1;
  const count = Math.min(Math.max(last, 1), WIDTH);
  const corners = times(count + 1, (at) => {
    const top = stacked(chances[Math.round((at * last) / count)], index + 1);
    return `${((at * WIDTH) / count).toFixed(1)} ${((1 - top) * HEIGHT).toFixed(1)}`;
  });
  return `M0 ${HEIGHT}L${corners.join("L")}V${HEIGHT}z`;
}

/**
 * @param {number[]} chances
 * @param {number} seats
 */
function stacked(chances, seats) {
  return chances.slice(0, seats).reduce((sum, chance) => sum + chance, 0);
}
