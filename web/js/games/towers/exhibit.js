// The dice of Towers: the latest throw, the dice about to be thrown, or markers to place.

import { dieDrawing } from "../../art/dice.js";
import { marker, movePicture } from "../../art/heraldry.js";
import { html, times } from "../../dom.js";
import { t } from "../../words.js";

const MOST_IN_PILE = 10;

/**
 * @param {Scene<Towers>} scene
 * @param {Turn["draft"]} draft
 */
export function exhibit(scene, draft) {
  const { board, entry } = scene;
  const thrown = entry?.throw;
  /** @type {Child[]} */
  let parts = [];
  if (thrown && "defence" in thrown) {
    parts = attack(thrown);
  } else if (board.left) {
    parts = [html("div", { class: "throws" }, thrown && gains(thrown), pile(scene, draft))];
  } else if (thrown) {
    parts = [gains(thrown)];
  } else if (board.dice) {
    parts = [awaited(board, draft.faces ?? [])];
  }
  return html("div", { class: "exhibit" }, parts);
}

/** @param {Scene<Towers>} scene */
export function winningThrow({ board, entry }) {
  const thrown = entry?.throw;
  return board.phase === "over" && thrown && "defence" in thrown ? attack(thrown) : [];
}

/**
 * @param {string} verb
 * @param {(number | undefined)[]} faces
 * @param {string} [total]
 */
function throwRow(verb, faces, total) {
  const dice = faces.map((face) => dieDrawing({ face }));
  const attributes = { class: "throw", "aria-hidden": "true", "data-many": faces.length > 3 };
  return html("div", attributes, movePicture(verb), dice, total && html("b", {}, total));
}

/** @param {AttackingThrow} thrown */
function attack({ dice, defence, sums, lost }) {
  const rows = [
    throwRow("attack", dice, `${sums[0]}`),
    throwRow("reinforce", defence, `${sums[1]}`),
  ];
  const outcome = { class: "damage", "aria-hidden": "true", "data-none": !lost };
  return [html("div", { class: "throws" }, rows), html("b", outcome, lost ? `−${lost}` : 0)];
}

/** @param {ReinforcingThrow} thrown */
function gains(thrown) {
  return throwRow("reinforce", thrown.dice, `+${thrown.kept}`);
}

/**
 * Blank dice, which take their faces as the player enters real ones.
 * @param {TowersBoard} board
 * @param {number[]} faces
 */
function awaited({ phase, dice, defending }, faces) {
  const blanks = times(dice + defending, (die) => faces[die]);
  const own = throwRow(phase === "reinforce" ? "reinforce" : "attack", blanks.slice(0, dice));
  const theirs = defending > 0 && throwRow("reinforce", blanks.slice(dice));
  return html("div", { class: "throws" }, own, theirs);
}

/**
 * @param {Scene<Towers>} scene
 * @param {Turn["draft"]} draft
 */
function pile({ board, players, seat }, draft) {
  const count = board.left - (draft.placed?.flat().length ?? 0);
  const markers = times(Math.min(count, MOST_IN_PILE), () => marker(players[seat - 1].burgh));
  const attributes = { class: "pile", role: "img", "aria-label": t("web.to_place", { count }) };
  return html("div", attributes, markers, html("b", {}, count));
}
