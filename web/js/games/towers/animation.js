// Motion and sound for each step of Towers.

import { marker } from "../../art/heraldry.js";
import { appear, fall, fly, shake, tumble } from "../../ui/motion.js";
import { playSound } from "../../ui/sound.js";
import { defined, partsOf, seatOf } from "../shared.js";

const DICE_SETTLE_MS = 450;

/**
 * @param {Scene<Towers>} before
 * @param {Scene<Towers>} after
 * @param {Stagehand} stage
 */
export function perform(before, after, stage) {
  const { verb } = partsOf(after.entry?.step ?? "");
  if (verb === "add") return march(before, stage);
  if (verb === "rebuild") return rise(after, stage);
  if (verb !== "roll") return;
  stage.now(".throw .die").forEach(tumble);
  for (const total of stage.now(".throw b, .damage")) appear(total);
  const thrown = defined(after.entry?.throw);
  const { target, lost } = "lost" in thrown ? thrown : { target: "", lost: 0 };
  playSound(lost ? "crash" : "roll");
  if (!lost) return;

  const { burgh } = after.players[seatOf(target) - 1];
  const garrison = `[data-place="${target}"] .marker`;
  stage
    .before(garrison)
    .slice(-lost)
    .forEach((box, index) => {
      fall(marker(burgh), box, DICE_SETTLE_MS + index * 50);
    });
  shake(stage.now(`[data-place="${target}"]`)[0]);
}

/**
 * @param {Scene<Towers>} after
 * @param {Stagehand} stage
 */
function rise({ entry }, stage) {
  const [place] = partsOf(entry?.step ?? "").places;
  for (const tower of stage.now(`[data-place="${place}"] svg`)) appear(tower);
  playSound("rise");
}

/**
 * @param {Scene<Towers>} before
 * @param {Stagehand} stage
 */
function march({ board, players, seat }, stage) {
  const [pile] = stage.before(".pile .marker");
  for (const { place } of board.burghs[seat - 1].towers) {
    const garrison = `[data-place="${place}"] .marker`;
    for (const newcomer of stage.now(garrison).slice(stage.before(garrison).length)) {
      fly(marker(players[seat - 1].burgh), pile, newcomer);
    }
  }
  playSound("place");
}

/** @param {ToldStep<Towers>} step */
export function seatStruck({ throw: thrown }) {
  return thrown && "lost" in thrown && thrown.lost ? seatOf(thrown.target) : null;
}
