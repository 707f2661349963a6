// Pieces of the pennants' pictures that any game may use.

import { dieShapes } from "../art/dice.js";
import { svg } from "../dom.js";

/**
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
