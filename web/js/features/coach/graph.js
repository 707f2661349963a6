// The chances through a game: a band for each player, stacked to a whole.

import { burghColour } from "../../art/heraldry.js";
import { html, svg, times } from "../../dom.js";
import { t } from "../../words.js";

const WIDTH = 1000;
const HEIGHT = 100;

/**
 * A tap on the graph seeks a step. The slider beside it does the same for a keyboard.
 * @param {CoachReview} review
 * @param {NamedPlayer[]} players
 * @param {(step: number) => void} seek
 */
export function chanceGraph({ chances, mistakes, steps }, players, seek) {
  /** @param {number} step */
  const across = (step) => `${(100 * step) / Math.max(steps, 1)}%`;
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
    dot.style.left = across(step - 1);
    // The mark sits on the edge of the player's band that the mistake pushes back.
    dot.style.bottom = `${100 * stacked(chances[step - 1], Math.min(seat, players.length - 1))}%`;
    return dot;
  });
  const cursor = html("span", { class: "coach-cursor" });
  const attributes = { class: "coach-graph", role: "img", "aria-label": t("coach.web.graph") };
  const element = html("div", attributes, picture, cursor, marks);
  element.onpointerdown = element.onpointermove = ({ buttons, clientX }) => {
    const { left, width } = element.getBoundingClientRect();
    if (buttons) seek(Math.round(((clientX - left) / width) * steps));
  };
  return { element, pointAt: (/** @type {number} */ step) => (cursor.style.left = across(step)) };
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
