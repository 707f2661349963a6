// How this game's dice follow from random draws. It restates the rules' `roll` on purpose.

/** @type {Record<string, number>} */
const COLOUR_BONUS = { y: -1, "": 0, r: 1 };

/** @type {GameDice} */
export const dice = {
  drawnFromBag: (rules) => Boolean(rules.zombie),
  rollAgain(draw, _, rules, bag) {
    const colours = bag.flatMap(([colour, count]) => Array(count).fill(colour));
    const colour = colours.length ? colours[draw(colours.length)] : "";
    return `roll ${draw(Number(rules.sides)) + 1 + COLOUR_BONUS[colour]}${colour}`;
  },
};
