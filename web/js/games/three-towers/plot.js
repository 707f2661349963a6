// One plot: a tower of dice set in stone, with battlements when finished and a flag when secured.

import { dieShapes } from "../../art/dice.js";
import { burghColour, emblem, movePicture } from "../../art/heraldry.js";
import { drawing, svg, times } from "../../dom.js";
import { t } from "../../words.js";
import { plinth } from "../shared.js";

const WIDTH = 64;
const STOREY = 50;
const HEADROOM = 44;
const PLINTH = 18;
const DIE = 44;

/** @param {Rules} rules */
export function plotSize(rules) {
  return { width: WIDTH, height: HEADROOM + Number(rules.height) * STOREY + PLINTH };
}

/**
 * @param {PlotData} plot
 * @param {Rules} rules
 * @param {number} burgh
 * @param {Mark} mark
 */
export function drawPlot(plot, rules, burgh, mark) {
  const { height } = plotSize(rules);
  const ground = height - PLINTH;
  const storeys = times(Number(rules.height), (level) => {
    const y = ground - (level + 1) * STOREY;
    if (level < plot.dice.length) return storey(plot.dice[level], Number(rules.sides), y);
    if (level > plot.dice.length) return outline(y);
    return plot.blocked ? padlock(plot, y) : nextStorey(plot, Number(rules.sides), y, mark);
  });
  return drawing(
    "plot",
    WIDTH,
    height,
    plot.secured && flag(burgh),
    plot.finished && battlements(),
    storeys,
    plinth(plot.place, WIDTH, ground),
  );
}

/**
 * @param {DieData} die
 * @param {number} sides
 * @param {number} y
 */
function storey(die, sides, y) {
  const joints = `M5 ${y + 17}h5M54 ${y + 17}h5M5 ${y + 34}h5M54 ${y + 34}h5`;
  return svg(
    "g",
    {},
    svg("rect", { class: "stone", x: 5, y, width: WIDTH - 10, height: STOREY }),
    svg("path", { class: "joints", d: joints }),
    setDie("built", die, sides, y),
  );
}

/**
 * @param {string} className
 * @param {DieData} die
 * @param {number} sides
 * @param {number} y
 */
function setDie(className, die, sides, y) {
  const transform = `translate(${(WIDTH - DIE) / 2} ${y + (STOREY - DIE) / 2}) scale(${DIE / 100})`;
  return svg("g", { class: className, transform }, dieShapes(die, sides));
}

/**
 * @param {PlotData} plot
 * @param {number} sides
 * @param {number} y
 * @param {Mark} mark
 */
function nextStorey({ takes }, sides, y, { ghost }) {
  const range = rangeText(takes);
  const size = range.length > 4 ? 14 : 18;
  const text = svg(
    "text",
    { class: "takes", x: WIDTH / 2, y: y + STOREY / 2, "font-size": size },
    range,
  );
  return svg(
    "g",
    { class: "next-storey" },
    outline(y),
    ghost ? setDie("ghost", ghost, sides, y) : text,
  );
}

/**
 * A blocked tower's next storey. Under the padlock are the values to swap for the top die.
 * @param {PlotData} plot
 * @param {number} y
 */
function padlock({ freed_by: freedBy }, y) {
  const transform = freedBy
    ? `translate(18 ${y + 4}) scale(0.58)`
    : `translate(13 ${y + 6}) scale(0.8)`;
  const range = rangeText(freedBy);
  const text = { class: "takes", x: 38, y: y + 39, "font-size": range.length > 3 ? 10 : 13 };
  return svg(
    "g",
    { class: "next-storey padlock" },
    outline(y),
    svg("g", { class: "picture", transform }, [...movePicture("blocked").children]),
    freedBy &&
      svg("path", { class: "swap-sign", d: `M12 ${y + 37}h10l-3 -3M22 ${y + 41}h-10l3 3` }),
    freedBy && svg("text", text, range),
  );
}

/** @param {number[] | null} ends */
function rangeText(ends) {
  return [...new Set(ends)].join("–");
}

/** @param {number} y */
function outline(y) {
  const box = { x: 8, y: y + 3, width: WIDTH - 16, height: STOREY - 6, rx: 7 };
  return svg("rect", { class: "unbuilt", ...box });
}

function battlements() {
  const d = `M5 ${HEADROOM}l-3 -5v-13h12v7h12v-7h12v7h12v-7h12v13l-3 5z`;
  return svg("path", { class: "stone crown", d });
}

/** @param {number} burgh */
function flag(burgh) {
  return svg(
    "g",
    { class: "crown" },
    svg("path", { class: "cloth", d: "M31 2h31l-6 10l6 10h-31z", fill: burghColour(burgh) }),
    emblem(burgh, "translate(35 4) scale(0.66)"),
    svg("path", { class: "pole", d: "M31 1v28" }),
  );
}

/** @param {DieData} die */
export function describeDie({ value, face, colour }) {
  if (colour === "plain" || value === face) return String(value);
  return t("three-towers.coloured_die", {
    value,
    face,
    colour: t(`three-towers.colour.${colour}`),
  });
}

/** @param {PlotData} plot */
export function describePlot({ dice, finished, secured, takes, freed_by: freedBy }) {
  const stack = dice.map(describeDie).join(", ") || t("web.plot.empty");
  if (finished) return t(secured ? "web.plot.secured" : "web.plot.finished", { stack });
  const ends = takes ?? freedBy;
  if (!ends) return t("web.plot.blocked", { stack });
  const [low, high] = ends;
  return t(takes ? "web.plot.takes" : "web.plot.freed_by", {
    stack,
    low,
    high,
    count: high - low + 1,
  });
}
