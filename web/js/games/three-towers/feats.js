// The pictures on the pennants, 48 units square.

import { smallDie, threeSixes } from "../../art/dice.js";
import { movePicture } from "../../art/heraldry.js";
import { svg } from "../../dom.js";

const TOWER = "M15 46l1-28-4-4V4h6v5h3V4h6v5h3V4h6v10l-4 4 1 28z";
const BELL = "M24 4c-9 0-12 8-12 16 0 9-3 12-6 16h36c-3-4-6-7-6-16 0-8-3-16-12-16z";

/** @type {GameFace["featPictures"]} */
export const featPictures = {
  finished: () => [
    svg("path", { class: "inked stone-fill", d: TOWER }),
    svg("path", { class: "inked gold-fill", d: "M20 46v-8a4 4 0 0 1 8 0v8zM22 20h4v7h-4z" }),
  ],
  blast: () => [...movePicture("blast").children],
  secured: () => [...movePicture("cap").children],
  staircase: () => [smallDie(1, 1, 26, 18), smallDie(2, 15, 14, 18), smallDie(3, 29, 2, 18)],
  saved: () => [svg("path", { class: "inked gold-fill", d: `M19 36a5 7 0 0 0 10 0z${BELL}` })],
  run: threeSixes,
};
