// Under each burgh: who plays it, how they stand, and their head start.

import { banner } from "../art/heraldry.js";
import { stairs } from "../art/prizes.js";
import { rivalFace } from "../art/rivals.js";
import { captioned } from "../dom.js";
import { say, t } from "../words.js";

/** @typedef {import("../art/rivals.js").Mood} Mood */

// A portrait reacts to an attack until the next roll and move have been made.
const STEPS_FELT = 3;

/**
 * A person's banner, or a bot's face with its banner pinned on.
 * @param {Pick<ScenePlayer, "bot" | "burgh">} player
 * @param {Mood} [mood]
 */
export function portrait({ bot, burgh }, mood) {
  return [bot && rivalFace(bot, mood), banner(burgh)];
}

/** @param {ScenePlayer} player */
export function headStartBadge({ head_start: count, title }) {
  if (!count) return null;
  const label = t("head_start.now", { ahead: t("head_start.of", { name: say(title), count }) });
  return captioned({ class: "head-start-badge" }, label, stairs(), count);
}

/**
 * @param {number} seat
 * @param {Scene} scene
 * @param {GameFace} face
 * @returns {Mood}
 */
export function moodOf(seat, { winner, result, log, entry }, face) {
  if (winner) return (result?.winners ?? [winner]).includes(seat) ? "won" : "lost";
  const recent = (log ?? (entry ? [entry] : [])).slice(-STEPS_FELT).reverse();
  for (const step of recent) {
    const struck = face.seatStruck(step);
    if (struck && step.seat === seat) return "cheeky";
    if (struck === seat) return "startled";
  }
  return "calm";
}
