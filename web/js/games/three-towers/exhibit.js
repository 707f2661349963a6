// The quarry and the die in hand.

import { dieDrawing } from "../../art/dice.js";
import { heraldry } from "../../art/heraldry.js";
import { captioned, drawing, html, svg, times } from "../../dom.js";
import { t } from "../../words.js";
import { describeDie } from "./plot.js";

const HEAP_WIDTH = 6;
// Each diagonal is a whole side of a pyramid, so that a heap of any size is a mound.
const SPOTS = times(HEAP_WIDTH, (side) =>
  times(side + 1, (row) => ({ row, column: side - row })),
).flat();
const PEBBLE = 11;

/**
 * @param {Scene<ThreeTowers>} scene
 * @param {Turn["draft"]} draft
 */
export function exhibit({ board, rules }, draft) {
  const held = inHand(board, draft.dice ?? []);
  const hands = held.map((die) => hand(die, board, rules));
  const attributes = { class: "exhibit", "data-hands": hands.length > 1 && hands.length };
  return html("div", attributes, quarry(board, rules), hands);
}

/**
 * A house rule may have several dice thrown, of which a player has `entered` the first.
 * @param {ThreeTowersBoard} board
 * @param {DieData[]} entered
 * @returns {(DieData | null)[]}
 */
function inHand({ hand: die, keepable, thrown }, entered) {
  if (keepable) return keepable.map((one) => one.die);
  return thrown ? times(thrown, (index) => entered[index] ?? null) : [die];
}

/**
 * @param {DieData | null} die
 * @param {ThreeTowersBoard} board
 * @param {Rules} rules
 */
function hand(die, { borrowed, last_chance: lastChance }, rules) {
  const label = die ? t("web.hand", { die: describeDie(die) }) : t("web.hand.empty");
  return html(
    "div",
    {
      class: "hand",
      "data-empty": !die,
      "data-borrowed": borrowed,
      "data-last-chance": lastChance,
    },
    html("div", { role: "img", "aria-label": label }, dieDrawing(die ?? {}, Number(rules.sides))),
    borrowed && html("small", {}, t("web.borrowed")),
  );
}

/**
 * @param {ThreeTowersBoard} board
 * @param {Rules} rules
 */
function quarry(board, rules) {
  /** @type {[string, number][]} */
  const stock = Object.entries(board.quarry).map(([name, count]) => {
    const colour = rules.zombie ? name : "plain";
    const taken = inHand(board, []).filter((die) => !board.borrowed && die?.colour === colour);
    return [colour, Math.max(count - taken.length, 0)];
  });
  const left = stock.reduce((sum, [, count]) => sum + count, 0);
  const byColour = rules.zombie
    ? stock.map(([colour, count]) => `${t(`three-towers.colour.${colour}`)} ${count}`)
    : [];
  const label = [t("web.quarry.holds", { count: left }), ...byColour].join(", ");
  return captioned(
    { class: "quarry", "data-spent": board.borrowed },
    label,
    heap(stock, left, Number(rules.stone)),
    html("small", {}, t("web.quarry"), " ", html("b", {}, left)),
  );
}

/**
 * One pebble a die, or in a large game a share of a full heap.
 * @param {[string, number][]} stock
 * @param {number} left
 * @param {number} stone
 */
function heap(stock, left, stone) {
  const shown = Math.ceil(left * Math.min(1, SPOTS.length / stone));
  const width = 1 + Math.max(0, ...SPOTS.slice(0, shown).map(({ column }) => column));
  const inset = 3 + ((HEAP_WIDTH - width) * PEBBLE) / 2;
  const colours = stock.flatMap(([colour, count]) => times(count, () => colour));
  const pebbles = SPOTS.slice(0, shown).map(({ row, column }, index) => {
    const [x, y] = [inset + (column + row / 2) * PEBBLE, 44 - row * PEBBLE * 0.78];
    const { fill, ink } = heraldry.dieColours[colours[Math.floor((index * left) / shown)]];
    const tilt = ((index * 37) % 30) - 15;
    return svg(
      "g",
      { transform: `translate(${x} ${y}) rotate(${tilt} 5 5)` },
      svg("rect", { class: "pebble", width: PEBBLE, height: PEBBLE, rx: 2.5, fill }),
      svg("circle", { cx: PEBBLE / 2, cy: PEBBLE / 2, r: 1.3, fill: ink }),
    );
  });
  const pit = svg("ellipse", { class: "pit", cx: 36, cy: 53, rx: 36, ry: 5 });
  return drawing("heap", 72, 58, pit, pebbles);
}
