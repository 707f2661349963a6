// The scene under the sky and the tray in front of it. It shows positions; it takes no decisions.

import { banner } from "../art/heraldry.js";
import { icon } from "../art/icons.js";
import { fill, html, refill, setText } from "../dom.js";
import { faceOf } from "../games/index.js";
import { message, sayAll } from "../words.js";
import { Board } from "./board.js";
import { credited } from "./credit.js";
import { scrollCues } from "./scroll-cues.js";

/** The seat to act in a game that has ended without one winner. */
export const NOBODY = 0;

// A house rule may have changed the goal that a face would state.
const HOUSE_GOAL = message("house.goal");

export class Stage {
  /** This holds the cards that cover the board. */
  overlay = html("div", { class: "overlay" });
  /** This holds the cards that stay a while. The board makes room for them. */
  shelf = html("div", { class: "shelf" });
  actions = html("div", { class: "actions" });
  #herald = html("p", { class: "herald" });
  #exhibit = html("div", { class: "exhibit-slot" });
  #prompt = html("p", { class: "prompt", role: "status" });
  /** @type {Scene | null} */
  #scene = null;
  #heraldWidth = 0;
  #face;
  #cues;

  /**
   * @param {string} game
   * @param {(place: string) => void} [pick]
   */
  constructor(game, pick) {
    this.#face = faceOf(game);
    this.board = new Board(game, pick);
    this.#cues = scrollCues(this.board, () => this.#scene?.players ?? []);
    const rows = [this.#herald, this.shelf, this.board.element, this.#cues.element];
    const sky = html("div", { class: "sky" }, rows, this.overlay);
    const telling = html("div", { class: "telling" }, this.#exhibit, this.#prompt);
    const tray = html("div", { class: "tray" }, telling, this.actions);
    this.element = html("div", { class: "stage" }, sky, tray);
  }

  /**
   * @param {Scene} scene
   * @param {{ marks?: Marks, draft?: Turn["draft"], perform?: boolean }} [options]
   *   `perform` plays the motion and sound of the step that led here from the last scene.
   */
  draw(scene, { marks, draft = {}, perform = false } = {}) {
    const before = perform ? this.#scene : null;
    const stagehand = before && this.#stagehand();
    this.#scene = scene;
    this.board.draw(scene, marks);
    this.#cues.update();
    const over = scene.winner || scene.seat === NOBODY;
    fill(this.#exhibit, over ? this.#finale(scene) : this.#face.exhibit(scene, draft));
    setText(
      this.#herald,
      sayAll(
        scene.entry?.says ?? [scene.rules.house ? HOUSE_GOAL : this.#face.goal(scene.rules)],
        credited(scene.players, scene.entry),
      ),
    );
    this.#keepHeraldHeight();
    if (before && stagehand) this.#face.perform(before, scene, stagehand);
  }

  /**
   * @param {string} text
   * @param {"plain" | "alert" | "ending"} [tone]
   */
  tell(text, tone = "plain") {
    setText(this.#prompt, text);
    this.#prompt.dataset.tone = tone;
  }

  /** @param {Child[]} actions */
  offer(actions) {
    refill(this.actions, actions);
  }

  /**
   * Lays a card over the sky, or on the shelf if it would hide a place that can be tapped.
   * @param {Element} card
   */
  layClearOfMoves(card) {
    this.overlay.append(card);
    const cardBottom = card.getBoundingClientRect().bottom;
    const hidesOne = [...this.board.element.querySelectorAll("[data-legal]")]
      .map((place) => place.getBoundingClientRect())
      .some(({ top, height }) => top + height / 2 < cardBottom);
    if (hidesOne) this.shelf.append(card);
  }

  #keepHeraldHeight() {
    const { offsetHeight, offsetWidth, style } = this.#herald;
    style.setProperty("--tallest", offsetWidth === this.#heraldWidth ? `${offsetHeight}px` : "0px");
    this.#heraldWidth = offsetWidth;
  }

  /** @param {Scene} scene */
  #finale(scene) {
    const outcome = scene.winner ? banner(scene.players[scene.winner - 1].burgh) : icon("truce");
    return html("div", { class: "exhibit finale" }, this.#face.winningThrow?.(scene), outcome);
  }

  /** @returns {Stagehand} */
  #stagehand() {
    // The old elements are about to go, so a detached copy keeps their positions.
    const pieces = "[data-place] .built, .marker, .die";
    const boxes = [...this.element.querySelectorAll(pieces)].map((piece) =>
      piece.getBoundingClientRect(),
    );
    const copy = /** @type {Element} */ (this.element.cloneNode(true));
    const boxOf = new Map(
      [...copy.querySelectorAll(pieces)].map((piece, index) => [piece, boxes[index]]),
    );
    return {
      before: (selector) =>
        [...copy.querySelectorAll(selector)].flatMap((piece) => boxOf.get(piece) ?? []),
      now: (selector) => [...this.element.querySelectorAll(selector)],
    };
  }
}
