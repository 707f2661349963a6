// The steps that the page sends by itself, once they have been on show for long enough.

import { KeepRolling } from "./keep-rolling.js";

/**
 * Milliseconds before a move with no alternative is made. While the dice keep rolling, `seen` takes
 * the place of `explained`, and `roll` comes before each roll.
 * @type {Record<string, { explained: number, seen: number, roll: number }>}
 */
const WAITS = {
  instant: { explained: 0, seen: 0, roll: 0 },
  fast: { explained: 900, seen: 600, roll: 200 },
  normal: { explained: 1900, seen: 850, roll: 400 },
  slow: { explained: 3200, seen: 1800, roll: 1000 },
};
// For this long after a button has gone by itself, a tap in its place was meant for it.
const LATE_TAP_MS = 700;
// For this long after a roll, a move that has appeared under the finger is not taken as meant.
const SECOND_TAP_MS = 1200;
const FINGER_PX = 32;
const AT_ONE_TAP = "[data-move]:not([data-move=roll]), [data-verb=pass]";

export class AutoSteps {
  #timer = 0;
  #movedAt = 0;
  #lateUntil = 0;
  /** @type {MouseEvent | undefined} */
  #lastTap;
  #secondTapUntil = 0;
  #send;
  #face;
  #rolling;

  /**
   * @param {(command: string) => Promise<unknown>} send
   * @param {GameFace} face
   * @param {boolean} offersKeepRolling
   */
  constructor(send, face, offersKeepRolling) {
    this.#send = send;
    this.#face = face;
    this.#rolling = offersKeepRolling ? new KeepRolling() : null;
  }

  /** @param {TableView} view The first view of a new position. */
  moved(view) {
    this.#movedAt = performance.now();
    this.#rolling?.follow(view);
    const rolled = view.log.at(-1)?.throw && view.pace !== "instant";
    this.#secondTapUntil = rolled ? (this.#lastTap?.timeStamp ?? -Infinity) + SECOND_TAP_MS : 0;
  }

  /** @param {TableView} view */
  schedule(view) {
    this.cancel();
    const next = this.#next(view);
    if (!next) return;
    const leftMs = this.#movedAt + next.waitMs - performance.now();
    this.#timer = setTimeout(() => this.#goOn(next.command, view.pace !== "instant"), leftMs);
  }

  cancel() {
    clearTimeout(this.#timer);
  }

  /** @param {TableView} view */
  rollingSwitch(view) {
    return this.#rolling?.button(view);
  }

  /** @param {MouseEvent} event */
  dropLateTap(event) {
    const target = /** @type {Element} */ (event.target);
    const isLate = performance.now() < this.#lateUntil && !target.closest(".keep-rolling");
    if (!isLate && !this.#isSecondTap(event)) return void (this.#lastTap = event);
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {MouseEvent} event A click from the keyboard has no `detail`. */
  #isSecondTap({ target, detail, timeStamp, clientX, clientY }) {
    const last = this.#lastTap;
    if (!last || !detail || timeStamp >= this.#secondTapUntil) return false;
    const move = /** @type {Element} */ (target).closest(AT_ONE_TAP);
    return move && Math.hypot(clientX - last.clientX, clientY - last.clientY) < FINGER_PX;
  }

  /** @param {TableView} view */
  #next(view) {
    const { explained, seen, roll } = WAITS[view.pace];
    const rollsOn = this.#rolling?.goesOn(view);
    const forced = view.choices?.forced ?? (rollsOn ? view.choices?.routine : null);
    if (forced) {
      const answerMs = (view.offer?.seconds ?? 0) * 1000;
      return { command: forced, waitMs: answerMs || (rollsOn ? seen : explained) };
    }
    if (!rollsOn) return null;
    const latest = view.log.at(-1);
    const struck = latest && this.#face.seatStruck(latest);
    return { command: "roll", waitMs: struck ? explained : roll };
  }

  /**
   * @param {string} command
   * @param {boolean} wasOnShow
   */
  async #goOn(command, wasOnShow) {
    if (wasOnShow) this.#lateUntil = Infinity;
    await this.#send(command);
    if (wasOnShow) this.#lateUntil = performance.now() + LATE_TAP_MS;
  }
}
