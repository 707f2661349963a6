// The art that the printed kit uses too.

import art from "../../../src/torreon/web/art/heraldry.json";
import { drawing, svg } from "../dom.js";

/**
 * @typedef {object} Heraldry
 * @property {Record<string, string>} palette
 * @property {{ emblem: string, colour: string, path: string }[]} burghs
 * @property {string} banner
 * @property {string} marker
 * @property {Record<string, { fill: string, ink: string }>} dieColours
 * @property {Record<string, DieShape>} dieShapes
 * @property {[number, number][][]} pips
 * @property {Record<string, { d: string, fill?: string, stroke?: string }[]>} pictures
 */
/** @typedef {{ outline: string, facets?: string, numberY: number, numberSize: number }} DieShape */

export const heraldry = /** @type {Heraldry} */ (/** @type {unknown} */ (art));

for (const [name, colour] of Object.entries(heraldry.palette)) {
  document.documentElement.style.setProperty(`--${name}`, colour);
}

/** @param {number} burgh From 1. */
export function burghColour(burgh) {
  return heraldry.burghs[burgh - 1].colour;
}

/**
 * @param {number} burgh
 * @param {string} transform Places the emblem, which is 24 units square.
 */
export function emblem(burgh, transform) {
  return svg("path", { d: heraldry.burghs[burgh - 1].path, fill: "#fff", transform });
}

/** @param {number} burgh */
export function banner(burgh) {
  const cloth = svg("path", { class: "cloth", d: heraldry.banner, fill: burghColour(burgh) });
  return drawing("banner", 32, 42, cloth, emblem(burgh, "translate(4 6)"));
}

/**
 * A marker's outline, 20 units wide and 24 tall.
 * @param {number} burgh
 * @param {Attributes} [attributes]
 */
export function markerShape(burgh, attributes = {}) {
  return svg("path", {
    class: "marker",
    d: heraldry.marker,
    fill: burghColour(burgh),
    ...attributes,
  });
}

/** @param {number} burgh */
export function marker(burgh) {
  return drawing("lone-marker", 20, 24, markerShape(burgh));
}

/** @param {string} verb */
export function movePicture(verb) {
  const layers = heraldry.pictures[verb].map(({ d, fill, stroke }) =>
    svg("path", {
      d,
      fill: fill ? heraldry.palette[fill] : "none",
      stroke: stroke && heraldry.palette[stroke],
    }),
  );
  return drawing("picture", 48, 48, layers);
}
