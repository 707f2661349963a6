// Shows that a board goes on out of sight, and who is there.

import { banner } from "../art/heraldry.js";
import { icon } from "../art/icons.js";
import { changeDetector } from "../changes.js";
import { fill, html } from "../dom.js";
import { button } from "../ui/controls.js";
import { t } from "../words.js";

// A burgh counts as out of sight once more than this much of it is.
const SLACK = 24;

/**
 * @param {import("./board.js").Board} board
 * @param {() => ScenePlayer[]} players
 */
export function scrollCues(board, players) {
  const [above, below] = [cue(t("web.more_above"), -1), cue(t("web.more_below"), 1)];
  const element = html("div", { class: "scroll-cues", hidden: true }, above, below);
  const changed = changeDetector();

  /**
   * @param {string} label
   * @param {number} direction
   */
  function cue(label, direction) {
    const scroll = () => board.element.scrollBy(0, direction * board.element.clientHeight * 0.8);
    const attributes = { "aria-label": label, "data-key": label, "data-repeats": true };
    return button({ class: "scroll-cue", "data-up": direction < 0, ...attributes }, scroll);
  }

  function update() {
    const wasHidden = element.hidden;
    element.hidden = !board.element.hasAttribute("data-scrolls");
    if (element.hidden) return;
    if (wasHidden) board.reveal();
    const { top, bottom } = board.element.getBoundingClientRect();
    const burghs = players().map(({ burgh }) => burgh);
    const boxes = burghs.map((_, index) => board.burgh(index + 1).getBoundingClientRect());
    const higher = burghs.filter((_, index) => boxes[index].top < top - SLACK);
    const lower = burghs.filter((_, index) => boxes[index].bottom > bottom + SLACK);
    if (!changed([higher, lower])) return;
    fill(above, icon("forward"), higher.map(banner)).disabled = !higher.length;
    fill(below, icon("forward"), lower.map(banner)).disabled = !lower.length;
  }

  board.element.addEventListener("scroll", update);
  // This must run after the board's own observer has laid the burghs out.
  new ResizeObserver(() => requestAnimationFrame(update)).observe(board.element);
  return { element, update };
}
