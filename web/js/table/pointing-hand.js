// Lights the control to press next on the way to a command, for a lesson or a hint.

import { drawing, svg } from "../dom.js";

const HAND =
  "M13 6a4 4 0 0 1 8 0v12c2-3 7-2 7 1 2-2 6-1 6 2 2-1 5 0 5 3v8c0 6-3 8-4 12H16" +
  "c-2-5-8-9-13-16-2-4 3-7 6-4l4 4z";
const FINGERS = "M21 18v7M28 19v7M34 21v6";

export class PointingHand {
  #hand = drawing("pointing-hand", 42, 47, svg("path", { d: HAND }), svg("path", { d: FINGERS }));
  /** @type {string | null} */
  #command = null;
  /** @type {Turn["draft"]} */
  #draft = {};
  #stage;
  #face;

  /**
   * @param {HTMLElement} stage
   * @param {GameFace} face
   */
  constructor(stage, face) {
    this.#stage = stage;
    this.#face = face;
  }

  /** @param {string | null} command Null puts the hand away. */
  leadTo(command) {
    this.#command = command;
    this.follow(this.#draft);
  }

  /**
   * Finds its control again, once the controls have been drawn for this draft.
   * @param {Turn["draft"]} draft
   */
  follow(draft) {
    this.#draft = draft;
    this.#hand.remove();
    this.#stage.querySelector("[data-pointed]")?.removeAttribute("data-pointed");
    if (!this.#command) return;
    const control = this.#face
      .nextTaps(this.#command, draft)
      .map((selector) => this.#stage.querySelector(selector))
      .find(Boolean);
    control?.toggleAttribute("data-pointed", true);
    control?.append(this.#hand);
  }
}
