import threeTowers from "./three-towers/index.js";
import towers from "./towers/index.js";

/** @type {Record<string, GameFace>} */
export const GAME_FACES = { "three-towers": threeTowers, towers };
