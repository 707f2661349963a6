// A person's town: a building for each win, then a star, under a line of their pennants.

import { burghColour, emblem, heraldry } from "../art/heraldry.js";
import { drawing, svg, times } from "../dom.js";
import { building } from "./buildings.js";
import { allFeats } from "./pennant.js";
import { standingOf } from "./results.js";

const [WIDTH, HEIGHT] = [360, 190];
const [BACK, MIDDLE, FRONT] = [
  { y: 122, scale: 0.85 },
  { y: 148, scale: 0.95 },
  { y: 176, scale: 1.1 },
];
const MOST_STARS = 80;

// Each win builds on the next of these.
/** @type {[Parameters<typeof building>[0], typeof BACK, number][]} */
const SITES = [
  ["cottage", FRONT, 128],
  ["tower", FRONT, 230],
  ["house", MIDDLE, 102],
  ["mill", MIDDLE, 264],
  ["market", FRONT, 76],
  ["turret", MIDDLE, 150],
  ["cottage", FRONT, 284],
  ["house", MIDDLE, 210],
  ["tower", BACK, 124],
  ["cathedral", BACK, 180],
  ["turret", BACK, 238],
  ["cottage", MIDDLE, 56],
  ["house", MIDDLE, 312],
  ["tower", FRONT, 28],
  ["mill", BACK, 78],
  ["market", FRONT, 333],
  ["tower", BACK, 290],
  ["house", BACK, 40],
  ["turret", MIDDLE, 15],
  ["turret", BACK, 338],
];

/**
 * @param {Person} person
 * @param {{ growing?: boolean }} [look] With `growing`, the latest win's building rises.
 */
export function townDrawing(person, { growing = false } = {}) {
  const { wins, timesEarned } = standingOf(person);
  const colour = burghColour(person.burgh);
  // The next site is drawn as an outline, to show what a win will bring.
  const sites = SITES.slice(0, wins + 1).map(([kind, { y, scale }, x], index) => {
    const state =
      index === wins ? "planned" : growing && index === wins - 1 ? "rising" : "standing";
    const shapes = svg("g", { "data-building": state }, building(kind, colour));
    return { y, element: svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, shapes) };
  });
  return drawing(
    "town",
    WIDTH,
    HEIGHT,
    times(Math.min(Math.max(wins - SITES.length, 0), MOST_STARS), star),
    svg("path", { class: "town-hill", d: "M0 190v-68q180-36 360 0v68z" }),
    svg("path", { class: "town-meadow", d: "M0 190v-32q180-22 360 0v32z" }),
    svg("path", { class: "town-road", d: "M171 176h18l12 14h-42z" }),
    sites.sort((one, other) => one.y - other.y).map(({ element }) => element),
    gate(person.burgh),
    bunting(
      allFeats().map(({ game, feat }) => timesEarned(game, feat) > 0),
      colour,
    ),
  );
}

/** @param {number} burgh */
function gate(burgh) {
  return svg(
    "g",
    { transform: `translate(${WIDTH / 2} ${FRONT.y}) scale(${FRONT.scale})` },
    building("gate", burghColour(burgh)),
    svg("path", { class: "cloth", d: "M-11-62h22v27l-11-5-11 5z", fill: burghColour(burgh) }),
    emblem(burgh, "translate(-8.4 -59) scale(0.7)"),
  );
}

/**
 * @param {boolean[]} earned
 * @param {string} colour
 */
function bunting(earned, colour) {
  const flags = earned.map((flies, index) => {
    const along = (index + 0.5) / earned.length;
    const [x, y] = [along * WIDTH, 4 + 64 * along * (1 - along)];
    const transform = `translate(${x} ${y}) rotate(${10 - 20 * along})`;
    const look = flies
      ? { class: "cloth", fill: index % 2 ? heraldry.palette.gold : colour }
      : { class: "town-gap" };
    return svg("path", { d: "M-10 0h20L0 24z", transform, ...look });
  });
  return [svg("path", { class: "town-string", d: "M0 4q180 32 360 0" }), ...flags];
}

/** @param {number} index */
function star(index) {
  // Steps of these irrational sizes spread any number of stars evenly.
  const [x, y] = [((index + 1) * 0.7549) % 1, ((index + 1) * 0.5698) % 1];
  const transform = `translate(${8 + x * (WIDTH - 16)} ${38 + y * 46})`;
  return svg("path", { class: "town-star", d: "M0-5Q1-1 5 0 1 1 0 5-1 1-5 0-1-1 0-5", transform });
}
