// Motion and sound for each step of The Three Towers.

import { dieDrawing } from "../../art/dice.js";
import { appear, fall, fly, shake, tumble } from "../../ui/motion.js";
import { playSound } from "../../ui/sound.js";
import { defined, partsOf, seatOf } from "../shared.js";

const HAND = ".hand .die";
const BLOWS = ["blast", "raze"];

/**
 * @param {Scene<ThreeTowers>} before
 * @param {Scene<ThreeTowers>} after
 * @param {Stagehand} stage
 */
export function perform(before, after, stage) {
  const { verb, places } = partsOf(after.entry?.step ?? "");
  /** @param {DieData} die */
  const picture = (die) => dieDrawing(die, Number(after.rules.sides));
  /** @param {string} place */
  const built = (place) => `[data-place="${place}"] .built`;
  /** @type {(from: string, to: string) => void} */
  const flyTopDie = (from, to) => {
    const [top] = plotAt(before, from).dice.slice(-1);
    fly(picture(top), stage.before(built(from)).at(-1), stage.now(built(to)).at(-1));
  };

  if (verb === "roll") {
    stage.now(HAND).forEach(tumble);
    playSound("roll");
  } else if (before.board.keepable) {
    const spare = before.board.keepable.findIndex(({ move }) => move !== after.entry?.step);
    const { die } = before.board.keepable[Math.max(spare, 0)];
    fly(picture(die), stage.before(HAND)[spare], stage.now(".heap g").at(-1));
  } else if (!canPicture(before, verb, places)) {
    playSound("place");
  } else if (["build", "cap", "steal"].includes(verb)) {
    const to = places[places.length - 1];
    if (verb === "steal") flyTopDie(places[0], to);
    else
      fly(picture(defined(before.board.hand)), stage.before(HAND)[0], stage.now(built(to)).at(-1));
    for (const crown of stage.now(`[data-place="${to}"] .crown`)) appear(crown);
    playSound(plotAt(after, to).finished ? "rise" : "place");
  } else if (verb === "swap") {
    flyTopDie(places[0], places[1]);
    flyTopDie(places[1], places[0]);
    playSound("place");
  } else if (BLOWS.includes(verb)) {
    const [place] = places;
    const standing = plotAt(after, place).dice.length;
    const boxes = stage.before(built(place));
    plotAt(before, place).dice.forEach((die, level) => {
      if (level >= standing) fall(picture(die), boxes[level]);
    });
    shake(stage.now(`[data-place="${place}"]`)[0]);
    playSound("crash");
  } else {
    fly(picture(defined(before.board.hand)), stage.before(HAND)[0], stage.now(".heap g").at(-1));
  }
}

/**
 * Whether a move names the places that its animation needs. A house rule's move may not.
 * @param {Scene<ThreeTowers>} before
 * @param {string} verb
 * @param {string[]} places
 */
function canPicture(before, verb, places) {
  if (!before.board.hand) return false;
  const moved = { steal: places.slice(0, 1), swap: places }[verb] ?? [];
  const fits = verb !== "steal" || places.length === 2;
  return fits && moved.every((place) => plotAt(before, place).dice.length);
}

/**
 * @param {Scene<ThreeTowers>} scene
 * @param {string} place
 */
function plotAt(scene, place) {
  const { plots } = scene.board.burghs[seatOf(place) - 1];
  return defined(plots.find((plot) => plot.place === place));
}

/** @param {ToldStep<ThreeTowers>} told */
export function seatStruck({ step }) {
  const { verb, places } = partsOf(step);
  return [...BLOWS, "steal"].includes(verb) && places.length ? seatOf(places[0]) : null;
}
