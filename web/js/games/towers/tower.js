// One tower, with its markers on the battlements and behind the gate, or its ruin.

import { burghColour, markerShape } from "../../art/heraldry.js";
import { drawing, svg, times } from "../../dom.js";
import { t } from "../../words.js";
import { plinth } from "../shared.js";

export const TOWER_SIZE = { width: 64, height: 190 };
const GROUND = 172;

const ON_TOP = [22, 3, 41].map((x) => `translate(${x} 13)`);
const INSIDE = times(9, (index) => {
  const [row, column] = [Math.floor(index / 3), [1, 0, 2][index % 3]];
  return `translate(${12.5 + column * 13} ${GROUND - 18 - row * 18}) scale(0.68)`;
});
// The first marker keeps watch, the next ones fill the hall, and a full tower mans every wall.
const POSTS = [ON_TOP[0], ...INSIDE.slice(0, 3), ...ON_TOP.slice(1), ...INSIDE.slice(3)];

/**
 * @param {TowerData} tower
 * @param {Rules} _rules
 * @param {number} burgh
 * @param {Mark} mark
 */
export function drawTower({ place, markers }, _rules, burgh, { added = 0 }) {
  const { width, height } = TOWER_SIZE;
  const body = markers ? standingTower(markers, added, burgh) : ruin();
  return drawing("keep", width, height, body, plinth(place, width, GROUND));
}

/**
 * @param {number} markers
 * @param {number} added
 * @param {number} burgh
 */
function standingTower(markers, added, burgh) {
  const total = markers + added;
  const garrison = POSTS.slice(0, total).map((transform, index) =>
    markerShape(burgh, { transform, "data-added": index >= markers }),
  );
  return [
    svg("path", { class: "stone", d: `M8 52L5 ${GROUND}H59L56 52z` }),
    svg("path", { class: "joints", d: "M8 66h9M47 72h9M7 96h13M44 100h13M14 96v7M50 100v7" }),
    svg("path", { class: "hall", d: `M10.5 ${GROUND}V122q0 -18 21.5 -18t21.5 18V${GROUND}z` }),
    ...garrison,
    svg("path", { class: "stone", d: "M8 54l-6 -7V30h7v7h9v-7h7v7h14v-7h7v7h9v-7h7v17l-6 7z" }),
    svg("path", {
      class: "cloth",
      d: "M15 60h34v20q0 12 -17 18q-17 -6 -17 -18z",
      fill: burghColour(burgh),
    }),
    svg("text", { class: "count", x: 32, y: 76, "font-size": total > 99 ? 15 : 23 }, total),
  ];
}

function ruin() {
  return [
    svg("path", {
      class: "stone shaded",
      d: `M5 ${GROUND}l1 -58l9 8l5 -5l6 24l9 6l7 -13l8 8l8 -4l1 34z`,
    }),
    svg("path", { class: "joints", d: "M6 135h13M6 153h20M38 157h20M13 135v18M47 157v15" }),
    svg("path", {
      class: "stone",
      d: `M20 ${GROUND}l2 -10l12 -2l3 12zM38 ${GROUND}l3 -7l8 2l1 5z`,
    }),
  ];
}

/** @param {TowerData} tower */
export function describeTower({ markers }) {
  return markers ? t("web.markers", { count: markers }) : t("web.ruin");
}
