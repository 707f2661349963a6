// The bots' faces: clockwork figures of old Pamplona, one for each level.

import { drawing, svg } from "../dom.js";
import { t } from "../words.js";
import { COSTUMES, PLAIN, disc } from "./rival-costumes.js";

/** @typedef {import("./rival-costumes.js").Shape} Shape */
/** @typedef {"calm" | "startled" | "cheeky" | "won" | "lost"} Mood */

const [INK, WHITE, GOLD, MOUTH] = ["#33241a", "#fffaf0", "#f6c445", "#7c2320"];
const [LEFT_EYE, RIGHT_EYE, EYE_LEVEL] = [39, 61, 53];

const SHOULDERS = "M22 88q8-8 20-9h16q12 1 20 9a45 45 0 0 1-56 0z";
const HEAD = "M38 30h24q14 0 14 14v22q0 16-16 16H40Q24 82 24 66V44q0-14 14-14z";
// A hinged jaw and a riveted nose.
const SEAMS = `M36 73v8M64 73v8${disc(50, 61, 1.2)}`;
const CHEEKS = disc(31, 65, 4) + disc(69, 65, 4);
/** @type {Shape[]} */
const WINDING_KEY = [
  ["M74 56h12v6H74z", GOLD],
  ["M85 59c-7-15 13-19 12-7q0 5-6 7 6 2 6 7c1 12-19 8-12-7z", GOLD],
  [disc(90.5, 52, 1.6) + disc(90.5, 66, 1.6), INK],
];

/**
 * @param {number} x
 * @param {number} [pupil]
 * @returns {Shape[]}
 */
function openEye(x, pupil = 3.2) {
  return [
    [disc(x, EYE_LEVEL, 7.5), WHITE],
    [disc(x, EYE_LEVEL + 0.5, pupil), INK],
  ];
}

/**
 * @param {number} x
 * @returns {Shape}
 */
const laughingEye = (x) => [`M${x - 6} ${EYE_LEVEL + 3}q6-11 12 0q-6-7-12 0z`, INK];

/**
 * @param {number} x
 * @returns {Shape[]}
 */
const dizzyEye = (x) => [
  [disc(x, EYE_LEVEL, 7.5), WHITE],
  [`M${x} ${EYE_LEVEL}a1.5 1.5 0 0 1 3 0a3.4 3.4 0 0 1-6.8 0a5 5 0 0 1 8-4`],
];

/** @type {Record<Mood, { features: Shape[], hat?: string }>} `hat` is a transform. */
const MOODS = {
  calm: { features: [...openEye(LEFT_EYE), ...openEye(RIGHT_EYE), ["M42 70q8 7 16 0"]] },
  startled: {
    features: [...openEye(LEFT_EYE, 1), ...openEye(RIGHT_EYE, 1), [disc(50, 73, 5), MOUTH]],
    hat: "translate(0 -7) rotate(7 50 35)",
  },
  cheeky: {
    features: [...openEye(LEFT_EYE), laughingEye(RIGHT_EYE), ["M42 71q10 6 17-3z", WHITE]],
  },
  won: {
    features: [
      laughingEye(LEFT_EYE),
      laughingEye(RIGHT_EYE),
      ["M40 68h20c-1 13-19 13-20 0z", MOUTH],
    ],
  },
  // A good loser: its spring has come out, and it still smiles.
  lost: {
    features: [...dizzyEye(LEFT_EYE), ...dizzyEye(RIGHT_EYE), ["M41 69q2 5 6 4 3 3 6 0 4 1 6-4"]],
    hat: "rotate(-13 30 38)",
  },
};
/** @type {Shape[]} */
const LOOSE_SPRING = [["M68 33c12-1 8-9 3-6s9 3 10-4-8-3-5-1 10 0 9-8"], [disc(85, 12, 3), GOLD]];

/** @param {Shape[]} shapes */
function paths(shapes) {
  return shapes.map(([d, fill = "none"]) => svg("path", { d, fill }));
}

/**
 * A square portrait, which takes its size from CSS (`.rival-face`).
 * @param {string} level
 * @param {Mood} [mood]
 */
export function rivalFace(level, mood = "calm") {
  const { backdrop, metal, coat, behind, worn, hat } = COSTUMES[level] ?? PLAIN;
  const figure = svg(
    "g",
    { stroke: INK, "stroke-width": 2 },
    paths([[disc(50, 53, 45), backdrop], [SHOULDERS, coat], ...behind]),
    svg("g", { class: "winding-key" }, paths(WINDING_KEY)),
    paths([[HEAD, metal], [SEAMS]]),
    svg("path", { d: CHEEKS, fill: "#e8604c", opacity: 0.5, stroke: "none" }),
    paths([...MOODS[mood].features, ...worn]),
    mood === "lost" && paths(LOOSE_SPRING),
    svg("g", { transform: MOODS[mood].hat }, paths(hat)),
  );
  const face = drawing("rival-face", 100, 100, figure);
  face.setAttribute("overflow", "visible");
  Object.assign(face.dataset, { level, mood });
  return face;
}

/**
 * The character's name. The level's own name says how well it plays.
 * @param {string} level
 */
export function rivalName(level) {
  return level in COSTUMES ? t(`rival.${level}`) : level;
}
