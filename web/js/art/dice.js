import { drawing, svg } from "../dom.js";
import { heraldry } from "./heraldry.js";

/** @typedef {{ face?: number, value?: number, colour?: string, six?: boolean }} DieLook */

/**
 * A die's shapes, 100 units square. Without a face it is blank.
 * @param {DieLook} die
 * @param {number} sides
 */
export function dieShapes({ face, value = face, colour = "plain", six = false }, sides) {
  const shape = heraldry.dieShapes[sides] ?? heraldry.dieShapes.other;
  const paint = heraldry.dieColours[colour];
  const fill = six && colour === "plain" ? heraldry.palette.gold : paint.fill;
  return [
    svg("path", { class: "die-outline", d: shape.outline, fill }),
    shape.facets && svg("path", { class: "die-facets", d: shape.facets, stroke: paint.ink }),
    face ? svg("g", { fill: paint.ink }, sides === 6 ? pips(face) : numeral(face, shape)) : null,
    face && colour !== "plain" ? valueBadge(value, six) : null,
  ];
}

/**
 * @param {DieLook} die
 * @param {number} [sides]
 */
export function dieDrawing(die, sides = 6) {
  return drawing("die", 100, 100, dieShapes(die, sides));
}

/**
 * A six-sided die, as part of a larger drawing.
 * @param {number} face
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function smallDie(face, x, y, size) {
  const transform = `translate(${x} ${y}) scale(${size / 100})`;
  return svg("g", { transform }, dieShapes({ face, six: face === 6 }, 6));
}

export function threeSixes() {
  return [smallDie(6, 13, 0, 22), smallDie(6, 2, 21, 22), smallDie(6, 24, 21, 22)];
}

/** @param {number} face */
function pips(face) {
  return heraldry.pips[face - 1].map(([cx, cy]) =>
    svg("circle", { cx, cy, r: face > 1 ? 9.5 : 12 }),
  );
}

/**
 * @param {number} face
 * @param {import("./heraldry.js").DieShape} shape
 */
function numeral(face, { numberY, numberSize }) {
  const size = face > 9 ? numberSize * 0.85 : numberSize;
  return svg("text", { x: 50, y: numberY, "font-size": size }, face);
}

/**
 * A coloured die need not count what it shows, so it wears its value.
 * @param {number | undefined} value
 * @param {boolean} six
 */
function valueBadge(value, six) {
  const { gold, ivory, ink } = heraldry.palette;
  return svg(
    "g",
    { class: "value-badge" },
    svg("circle", { class: "die-outline", cx: 92, cy: 84, r: 22, fill: six ? gold : ivory }),
    svg("text", { x: 92, y: 84, "font-size": 34, fill: ink }, value),
  );
}
