// What each level of bot wears, in a drawing 100 units square. The head spans 24-76 by 30-82.

/** @typedef {[path: string, fill?: string]} Shape Outlined in ink. With no fill it is a line. */
/**
 * @typedef {object} Costume
 * @property {string} backdrop
 * @property {string} metal
 * @property {string} coat
 * @property {Shape[]} behind Drawn before the head.
 * @property {Shape[]} worn Drawn after it.
 * @property {Shape[]} hat Jumps when its wearer is startled.
 */

const [BRASS, VERDIGRIS, TIN] = ["#f0cd7a", "#aedbcd", "#d3dde2"];
const [RED, GREEN, BLUE, PURPLE] = ["#c9372c", "#3c8a55", "#2f62a8", "#74449c"];
const [WHITE, GOLD, WOOD, BLACK] = ["#fffaf0", "#f6c445", "#b97c3f", "#3b3147"];

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function disc(x, y, radius) {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0z`;
}

/** @type {Costume} */
const JESTER = {
  backdrop: "#f7dd8e",
  metal: TIN,
  coat: PURPLE,
  behind: [],
  worn: [["M29 80l-3 11 11-3 4 9 9-7 9 7 4-9 11 3-3-11q-21 8-42 0z", GREEN]],
  hat: [
    ["M38 32Q38 14 52 8q-1 12 11 24z", GREEN],
    ["M25 37Q22 26 9 29 20 6 50 31v4z", RED],
    ["M75 37Q78 26 91 29 80 6 50 31v4z", PURPLE],
    ["M23 34q27-10 54 0v7q-27-9-54 0z", GOLD],
    [disc(8, 32, 4.5) + disc(92, 32, 4.5) + disc(54, 7, 4.5), GOLD],
  ],
};

/** @type {Costume} */
const BAKER = {
  backdrop: "#f8cfd0",
  metal: BRASS,
  coat: "#6fa8d6",
  behind: [],
  worn: [
    ["M37 83q13 3 26 0l3 13q-16 6-32 0z", WHITE],
    ["M21 92C12 94 0 68 6 63s24 25 15 29z", "#dd9a4b"],
    ["M7 73l6-3M10 80l6-3M14 86l6-3"],
  ],
  hat: [
    ["M28 32C12 28 18 8 34 13 38 0 62 0 66 13 82 8 88 28 72 32z", WHITE],
    ["M38 21l1 8M50 18v10M62 21l-1 8"],
    ["M25 31q25-6 50 0v9q-25-6-50 0z", "#6fa8d6"],
  ],
};

/** @type {Costume} */
const PIPER = {
  backdrop: "#fbe3c0",
  metal: VERDIGRIS,
  coat: WHITE,
  behind: [],
  worn: [
    ["M30 80q20 7 40 0L56 91l4 7-10-4-10 4 4-7z", RED],
    ["M10 62h6l1 20q1 7 7 11H2q6-4 7-11z", GOLD],
    [disc(13, 69, 0.6) + disc(13, 75, 0.6) + disc(13, 81, 0.6)],
    [`${disc(10, 54, 3)}M13 54V42q5 1 6 5`],
  ],
  hat: [
    ["M50 17l2-8"],
    ["M27 39C6 38 12 18 48 16c34-2 46 16 26 21q-24-6-47 2z", RED],
    ["M27 34q23-8 46-2"],
  ],
};

/** @type {Costume} */
const MASON = {
  backdrop: "#b9d8f0",
  metal: TIN,
  coat: "#8a5a34",
  behind: [],
  worn: [
    ["M50 62c-6-4-9 3-17 1 2 7 13 7 17 3 4 4 15 4 17-3-8 2-11-5-17-1z", "#7a4a26"],
    ["M12 74l5-1 6 21-5 1z", WOOD],
    ["M2 66l20-6 4 13-20 6z", "#a9a49b"],
  ],
  hat: [
    ["M25 37V14h10v7h10v-7h10v7h10v-7h10v23z", "#d9bf94"],
    ["M25 28h50M40 21v7M60 21v7M50 28v7"],
    ["M21 34h58v7H21z", BLUE],
  ],
};

/** @type {Costume} The big-headed guard of the festival, with his foam bat. */
const KILIKI = {
  backdrop: "#f6b27a",
  metal: "#c3c6e6",
  coat: GREEN,
  behind: [[disc(23, 45, 6) + disc(77, 43, 6) + disc(21, 55, 6), WHITE]],
  worn: [
    ["M41 82h18l-2 7-3 1-4 8-4-8-3-1z", WHITE],
    ["M31 44l14 3M69 44l-14 3"],
    ["M20 95l-7-18"],
    ["M14 80C2 80 0 62 8 62s14 14 6 18z", GOLD],
  ],
  hat: [
    ["M29 26C30 4 70 4 71 26z", BLACK],
    ["M6 18q22 8 44-2 22 10 44 2-6 20-24 19l-20 5-20-5Q12 38 6 18z", GOLD],
    ["M14 24q18 4 36-3 18 7 36 3-6 9-16 9l-20 5-20-5q-10 0-16-9z", BLACK],
    [disc(50, 29, 4.5), RED],
  ],
};

/** @type {Costume} The queen among the festival's dancing giants. */
const GIANT = {
  backdrop: "#cdb8ea",
  metal: BRASS,
  coat: RED,
  behind: [["M28 32C12 44 20 62 13 78q8 8 18 4h38q10 4 18-4C80 62 88 44 72 32z", "#6b3d24"]],
  worn: [
    ["M24 48q-1-18 26-18t26 18Q60 44 50 35 40 44 24 48z", "#6b3d24"],
    [[32, 41, 59, 68].map((x) => disc(x, 89 - Math.abs(x - 50) / 4, 3.6)).join(""), WHITE],
    ["M50 84l6 6-6 7-6-7z", "#58b7c9"],
  ],
  hat: [
    ["M27 33L21 11l16 10L50 6l13 15 16-10-6 22q-23-5-46 0z", GOLD],
    [disc(21, 10, 3) + disc(50, 5, 3) + disc(79, 10, 3), WHITE],
    [disc(50, 22, 3.6), RED],
  ],
};

/** @type {Record<string, Costume>} */
export const COSTUMES = {
  random: JESTER,
  gentle: BAKER,
  easy: PIPER,
  medium: MASON,
  hard: KILIKI,
  perfect: GIANT,
};

/** @type {Costume} For a bot that is none of the levels. */
export const PLAIN = {
  backdrop: "#e4dccb",
  metal: TIN,
  coat: BLUE,
  behind: [],
  worn: [],
  hat: [["M50 30V18"], [disc(50, 15, 5), RED]],
};
