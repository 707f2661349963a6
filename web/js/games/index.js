import { Refusal } from "../refusal.js";
import { message } from "../words.js";
import threeTowers from "./three-towers/index.js";
import towers from "./towers/index.js";

/** @type {Record<string, GameFace>} */
const FACES = { "three-towers": threeTowers, towers };

/** @param {string} game */
export function hasFace(game) {
  return Object.hasOwn(FACES, game);
}

/** @param {string} game */
export function faceOf(game) {
  if (hasFace(game)) return FACES[game];
  throw Refusal.saying("part.lacking", 422, { game, what: message("part.no_face") });
}
