// The pictures on the pennants, 48 units square.

import { threeSixes } from "../../art/dice.js";
import { heraldry, movePicture } from "../../art/heraldry.js";
import { svg } from "../../dom.js";

const TURRET = "M0 40V14h3v3h2v-3h3v3h2v-3h3v26z";

/** @param {string} transform */
function soldier(transform) {
  return svg("path", { class: "inked gold-fill", d: heraldry.marker, transform });
}

/** @param {string} transform */
function turret(transform) {
  return svg("path", { class: "inked stone-fill", d: TURRET, transform });
}

/** @type {GameFace["featPictures"]} */
export const featPictures = {
  ruin: () => [...movePicture("raze").children],
  held: () => [...movePicture("reinforce").children],
  stronghold: () =>
    ["14 0", "4 10", "24 10", "14 22"].map((place) => soldier(`translate(${place})`)),
  unbroken: () => ["2 0", "33 0", "17.5 -6"].map((place) => turret(`translate(${place})`)),
  one_marker: () => [soldier("translate(7 2) scale(1.7)")],
  sixes: threeSixes,
};
