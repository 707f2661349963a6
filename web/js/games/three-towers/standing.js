// Beside a burgh's name: a little tower for each that it needs, and a die for each six in its run.

import { dieDrawing } from "../../art/dice.js";
import { captioned, drawing, html, svg, times } from "../../dom.js";
import { t } from "../../words.js";

const RUN_TO_RAZE = 3;
const TOWER = "M1 1h2.6v2.5h2.1V1h2.6v2.5h2.1V1H13v5l-2 2l1 10H2L3 8L1 6z";

/**
 * @param {ThreeTowersBurgh} burgh
 * @param {Rules} rules
 */
export function standing({ plots, run, complete }, rules) {
  const finished = plots.filter((plot) => plot.finished).length;
  return html(
    "span",
    { class: "standing" },
    finishedTowers(finished, Number(rules.towers), complete),
    run > 0 && runOfSixes(run, Number(rules.sides)),
  );
}

/**
 * @param {number} finished
 * @param {number} goal
 * @param {boolean} complete
 */
function finishedTowers(finished, goal, complete) {
  const label =
    t("web.towers_finished", { finished, goal }) + (complete ? ` ${t("web.complete")}` : "");
  const towers = times(goal, (index) =>
    drawing("little-tower", 14, 19, svg("path", { d: TOWER, "data-lit": index < finished })),
  );
  return captioned({ class: "finished" }, label, towers);
}

/**
 * @param {number} run
 * @param {number} six
 */
function runOfSixes(run, six) {
  const label = t("web.run", { run, six });
  const dice = times(RUN_TO_RAZE, (index) =>
    dieDrawing(index < run ? { face: six, six: true } : {}, six),
  );
  dice.slice(run).forEach((die) => die.toggleAttribute("data-awaited", true));
  return captioned({ class: "run" }, label, dice);
}
