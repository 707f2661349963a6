// Shows that a board goes on out of sight, and who is there.

import { banner } from "../art/heraldry.js";
import { icon } from "../art/icons.js";
import { fill, html } from "../dom.js";
import { button } from "../ui/buttons.js";
import { t } from "../words.js";

// A burgh counts as out of sight once more than this much of it is.
const SLACK = 24;

export class ScrollCues {
  #above = this.#cue(t("web.more_above"), -1);
  #below = this.#cue(t("web.more_below"), 1);
  element = html("div", { class: "scroll-cues", hidden: true }, this.#above, this.#below);
  /** @type {number[]} */
  #burghs = [];
  #board;

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.#board = board;
    board.element.addEventListener("scroll", () => this.#update());
    // This must run after the board's own observer has laid the burghs out.
    new ResizeObserver(() => requestAnimationFrame(() => this.#update())).observe(board.element);
  }

  /** @param {Scene} scene */
  draw({ players }) {
    this.#burghs = players.map((player) => player.burgh);
    this.#update();
  }

  /**
   * @param {string} label
   * @param {number} direction
   */
  #cue(label, direction) {
    const scroll = () => {
      const { element } = this.#board;
      element.scrollBy({ top: direction * element.clientHeight * 0.8 });
    };
    const attributes = { "aria-label": label, "data-key": label, "data-repeats": true };
    return button({ class: "scroll-cue", "data-up": direction < 0, ...attributes }, scroll);
  }

  #update() {
    const wasHidden = this.element.hidden;
    this.element.hidden = !this.#board.element.hasAttribute("data-scrolls");
    if (this.element.hidden) return;
    if (wasHidden) this.#board.reveal();
    const { top, bottom } = this.#board.element.getBoundingClientRect();
    const boxes = this.#burghs.map((_, index) =>
      this.#board.burgh(index + 1).getBoundingClientRect(),
    );
    this.#show(this.#above, (index) => boxes[index].top < top - SLACK);
    this.#show(this.#below, (index) => boxes[index].bottom > bottom + SLACK);
  }

  /**
   * @param {HTMLButtonElement} cue
   * @param {(index: number) => boolean} isHidden
   */
  #show(cue, isHidden) {
    const hidden = this.#burghs.filter((_, index) => isHidden(index));
    cue.disabled = !hidden.length;
    if (cue.dataset.burghs === String(hidden)) return;
    cue.dataset.burghs = String(hidden);
    fill(cue, icon("forward"), hidden.map(banner));
  }
}
