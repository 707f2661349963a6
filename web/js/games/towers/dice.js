// How this game's dice follow from random draws. It restates the rules' `roll` on purpose.

/** @type {GameDice} */
export const dice = {
  drawnFromBag: () => false,
  rollAgain: (draw, recorded) => recorded.replace(/\d+/g, () => String(draw(6) + 1)),
};
