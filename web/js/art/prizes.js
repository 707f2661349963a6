// Drawings for the end of a game, and for head starts.

import { drawing, svg, times } from "../dom.js";
import { burghColour, emblem, heraldry } from "./heraldry.js";

const RAYS = 12;
const CUP = "M24 12h52v22c0 18-10 27-21 30v11h9l4 9H32l4-9h9V64c-11-3-21-12-21-30z";
const HANDLES = "M25 20H10c0 18 7 26 20 28M75 20h15c0 18-7 26-20 28";
const HEART = "M12 21C-4 10 5-2 12 7c7-9 16 3 0 14z";

/**
 * The winner's cup, which wears their burgh's emblem.
 * @param {number} burgh
 */
export function cup(burgh) {
  const { gold, ink, ivory } = heraldry.palette;
  const shapes = svg(
    "g",
    { fill: "none", stroke: ink, "stroke-width": 2.5 },
    svg("path", { d: HANDLES, "stroke-width": 9 }),
    svg("path", { d: HANDLES, stroke: gold, "stroke-width": 4 }),
    svg("path", { d: CUP, fill: gold }),
    svg("path", { d: "M20 6h60v8H20z", fill: gold }),
    svg("path", { d: "M26 84h48v11H26z", fill: burghColour(burgh) }),
    svg("circle", { cx: 50, cy: 37, r: 17, fill: burghColour(burgh), stroke: ivory }),
  );
  return drawing("cup", 100, 100, shapes, emblem(burgh, "translate(38 25)"));
}

export function sunburst() {
  const rays = times(RAYS, (index) =>
    svg("path", { d: "M50 50L43 1h14z", transform: `rotate(${(index * 360) / RAYS} 50 50)` }),
  );
  return drawing("sunburst", 100, 100, rays);
}

export function heart() {
  return drawing("heart", 24, 24, svg("path", { d: HEART }));
}

/**
 * A staircase with so many of its steps lit. By default it is the sign for a head start.
 * @param {number} [lit]
 * @param {number} [steps]
 */
export function stairs(lit = 3, steps = 3) {
  const treads = times(steps, (index) => {
    const height = (20 * (index + 1)) / steps;
    const box = { x: 1 + index * 7, y: 21 - height, width: 7, height };
    return svg("rect", { ...box, "data-lit": index < lit });
  });
  return drawing("stairs", steps * 7 + 2, 22, treads);
}
