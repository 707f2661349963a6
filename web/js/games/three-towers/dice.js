// How this game's dice follow from random draws. It restates the rules' `roll` on purpose.

/** @type {Record<string, number>} */
const COLOUR_BONUS = { y: -1, "": 0, r: 1 };

/** @type {GameDice} */
export const dice = {
  drawnFromBag: (rules) => Boolean(rules.zombie),
  rollAgain(draw, recorded, rules, bag) {
    /** @type {string[]} */
    let colours = [];
    // A house rule may have several dice thrown. They go back into the bag only when it runs out.
    return recorded.replace(/\d+[yr]?/g, () => {
      if (!colours.length) colours = bag.flatMap(([colour, count]) => Array(count).fill(colour));
      const [colour] = colours.length ? colours.splice(draw(colours.length), 1) : [""];
      return `${draw(Number(rules.sides)) + 1 + COLOUR_BONUS[colour]}${colour}`;
    });
  },
};
