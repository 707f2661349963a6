import { message } from "../../words.js";
import { perform, seatStruck } from "./animation.js";
import { controls, nextTaps } from "./controls.js";
import { exhibit } from "./exhibit.js";
import { featPictures } from "./feats.js";
import { describePlot, drawPlot, plotSize } from "./plot.js";
import { standing } from "./standing.js";

// `dice` restates the rules' `roll`, so that the page can check the server's dice for itself.
/** @type {Record<string, number>} */
const COLOUR_BONUS = { y: -1, "": 0, r: 1 };

/** @type {GameDice} */
const dice = {
  drawnFromBag: (rules) => Boolean(rules.zombie),
  rollAgain(draw, recorded, rules, bag) {
    /** @type {string[]} */
    let colours = [];
    // A house rule may have several dice thrown. They go back into the bag only when it runs out.
    return recorded.replace(/\d+[yr]?/g, () => {
      if (!colours.length) colours = bag.flatMap(([colour, count]) => Array(count).fill(colour));
      const [colour] = colours.length ? colours.splice(draw(colours.length), 1) : [""];
      return `${draw(Number(rules.sides)) + 1 + COLOUR_BONUS[colour]}${colour}`;
    });
  },
};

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
      blocked: false,
      freed_by: null,
    };
    return drawPlot(plot, rules, burgh, {});
  });
}

/** @type {GameFace<ThreeTowers, PlotData>} */
export default {
  goal: ({ towers, height }) =>
    message("web.goal.build", { count: Number(towers), height: Number(height) }),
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
