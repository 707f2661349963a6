import { controls } from "./controls.js";
import { dice } from "./dice.js";
import { exhibit } from "./exhibit.js";
import { nextTaps } from "./next-taps.js";
import { featPictures } from "./feats.js";
import { perform, seatStruck } from "./perform.js";
import { describePlot, drawPlot, plotSize } from "./plot.js";
import { standing } from "./standing.js";

const COVER = [
  { burgh: 1, faces: [2, 4] },
  { burgh: 1, faces: [1, 3, 6] },
  { burgh: 2, faces: [2, 3, 5] },
  { burgh: 2, faces: [1] },
];

/** @param {Rules} rules */
function cover(rules) {
  return COVER.map(({ burgh, faces }) => {
    const stack = faces.map((face) => ({
      text: "",
      face,
      value: face,
      colour: "plain",
      six: face === 6,
    }));
    const plot = {
      place: "",
      dice: stack,
      finished: faces.length === 3,
      secured: faces.includes(6),
      takes: null,
    };
    return drawPlot(plot, rules, burgh, {});
  });
}

/** @type {GameFace<ThreeTowers, PlotData>} */
export default {
  goal: ({ towers, height }) => ({
    key: "web.goal.build",
    params: { count: Number(towers), height: Number(height) },
  }),
  placeSize: plotSize,
  places: (burgh) => burgh.plots,
  drawPlace: drawPlot,
  describePlace: describePlot,
  standing,
  exhibit,
  perform,
  seatStruck,
  controls,
  nextTaps,
  dice,
  featPictures,
  cover,
};
