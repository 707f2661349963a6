import { captioned } from "../../dom.js";
import { message, t } from "../../words.js";
import { perform, seatStruck } from "./animation.js";
import { controls, nextTaps } from "./controls.js";
import { exhibit, winningThrow } from "./exhibit.js";
import { featPictures } from "./feats.js";
import { TOWER_SIZE, describeTower, drawTower } from "./tower.js";

// `dice` restates the rules' `roll`, so that the page can check the server's dice for itself.
/** @type {GameDice} */
const dice = {
  drawnFromBag: () => false,
  rollAgain: (draw, recorded) => recorded.replace(/\d+/g, () => String(draw(6) + 1)),
};

const COVER = [
  { burgh: 1, markers: 4 },
  { burgh: 1, markers: 9 },
  { burgh: 2, markers: 0 },
  { burgh: 2, markers: 6 },
];

/** @param {TowersBurgh} burgh */
function standing({ army: count, out }) {
  const label = out ? t("web.out") : t("web.markers", { count });
  return captioned({ class: "army" }, label, count);
}

/** @type {GameFace<Towers, TowerData>} */
export default {
  goal: () => message("web.goal.survive"),
  placeSize: () => TOWER_SIZE,
  places: (burgh) => burgh.towers,
  drawPlace: drawTower,
  describePlace: describeTower,
  standing,
  exhibit,
  winningThrow,
  perform,
  seatStruck,
  controls,
  nextTaps,
  dice,
  featPictures,
  cover: (rules) =>
    COVER.map(({ burgh, markers }) =>
      drawTower({ place: "", markers, target: false }, rules, burgh, {}),
    ),
};
