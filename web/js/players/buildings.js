// The buildings of a town. Each stands on the origin, and is about 40 units wide.

import { svg } from "../dom.js";

/** @typedef {[d: string, paint: "wall" | "stone" | "roof" | "window" | "door" | "line"]} Piece */

const DOOR = "M-4 0v-9a4 4 0 0 1 8 0v9z";

/** @satisfies {Record<string, Piece[]>} */
const BUILDINGS = {
  cottage: [
    ["M8-30v-11h5v15z", "stone"],
    ["M-16 0v-22h32V0z", "wall"],
    ["M-20-21L0-39l20 18z", "roof"],
    ["M-13-16h6v6h-6zM7-16h6v6H7z", "window"],
    [DOOR, "door"],
  ],
  house: [
    ["M-14 0v-36h28V0z", "wall"],
    ["M-18-35l6-13h24l6 13z", "roof"],
    ["M-9-30h6v8h-6zM3-30h6v8H3z", "window"],
    ["M-14-18h28", "line"],
    [DOOR, "door"],
  ],
  tower: [
    ["M-12 0l1-38-4-4v-10h6v5h6v-5h6v5h6v-5h6v10l-4 4 1 38z", "stone"],
    ["M0-52v-14", "line"],
    ["M0-66l13 4-13 4z", "roof"],
    ["M-3-24v-7a3 3 0 0 1 6 0v7z", "window"],
    [DOOR, "door"],
  ],
  turret: [
    ["M-11 0v-36h22V0z", "stone"],
    ["M-15-35L0-62l15 27z", "roof"],
    ["M-3-19v-7a3 3 0 0 1 6 0v7z", "window"],
    ["M-11-9h8M4-13h7", "line"],
  ],
  mill: [
    ["M-14 0l5-34H9l5 34z", "wall"],
    ["M-11-33L0-47l11 14z", "roof"],
    ["M0-35l-20-13 6-6zM0-35l13-20 6 6zM0-35l20 13-6 6zM0-35l-13 20-6-6z", "wall"],
    [DOOR, "door"],
  ],
  market: [
    ["M-17 0v-22h34V0z", "wall"],
    ["M-13-8v-10h26v10z", "window"],
    ["M-15-31h30l5 12q-5 6-10 0-5 6-10 0-5 6-10 0-5 6-10 0z", "roof"],
  ],
  cathedral: [
    ["M-16 0v-36L0-48l16 12V0z", "wall"],
    ["M-30 0v-54h15V0zM15 0v-54h15V0z", "stone"],
    ["M-32-54l9.5-20 9.5 20zM13-54l9.5-20L32-54z", "roof"],
    ["M-6-29a6 6 0 1 0 12 0 6 6 0 1 0-12 0M-25-38v-9h5v9zM20-38v-9h5v9z", "window"],
    [DOOR, "door"],
  ],
  gate: [
    ["M-22 0v-30h7v5h6v-5h6v5h6v-5h6v5h6v-5h7V0z", "stone"],
    ["M-8 0v-11a8 8 0 0 1 16 0V0z", "door"],
    ["M0-30v-34", "line"],
  ],
};

/**
 * @param {keyof typeof BUILDINGS} kind
 * @param {string} colour The colour of its roofs.
 */
export function building(kind, colour) {
  return BUILDINGS[kind].map(([d, paint]) =>
    svg("path", { d, class: `building town-${paint}`, fill: paint === "roof" && colour }),
  );
}
