// The line-up as a row of portraits. A tap on one changes who sits there.

import { movePicture } from "../art/heraldry.js";
import { icon } from "../art/icons.js";
import { html, refill } from "../dom.js";
import { lobby } from "../lobby.js";
import { showPage } from "../router.js";
import { t } from "../words.js";
import { FEWEST, FIRST_RIVAL, duelOf, lineUp, saveLineUp, taken } from "./line-up.js";
import { seatButton } from "./portrait.js";
import { NOBODY, pickSeat } from "./seat-picker.js";

const SWAP = "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4";

/**
 * @param {TakenSeat} seat
 * @param {number} index
 * @param {() => unknown} change
 */
export function sitterButton(seat, index, change) {
  const attributes = { "data-key": `seat ${index}`, "aria-haspopup": "dialog" };
  const sitter = seatButton(seat, attributes, change);
  sitter.append(icon(SWAP));
  return sitter;
}

export class LineUpRow {
  element = html("div", { class: "line-up", role: "group", "aria-label": t("players.who") });
  /** @type {Seat[]} */
  seats = [];
  #rivalPicked = false;
  /** @type {number | undefined} */
  #count;
  #changed;

  /** @param {() => void} changed Called after a pick, which may also have changed a person. */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {number} [count] Without it there are as many seats as last time, and one may go. */
  show(count) {
    this.#count = count;
    this.seats = lineUp(count);
    const buttons = taken(this.seats).map((seat, index) =>
      sitterButton(seat, index, () => this.#pick(index)),
    );
    const [first, ...others] = buttons;
    refill(this.element, first, others.length === 1 && movePicture("attack"), others);
  }

  /** @param {number} index */
  async #pick(index) {
    const seat = await pickSeat(this.seats[index], !this.#count && this.seats.length > FEWEST);
    if (seat) saveLineUp(this.#with(seat, index));
    // A page that was slow to come may have arrived behind the dialog.
    if (!this.element.isConnected) return showPage();
    this.show(this.#count);
    this.#changed();
  }

  /**
   * @param {Seat} seat
   * @param {number} index
   */
  #with(seat, index) {
    if (seat.kind === NOBODY) return this.seats.filter((_, at) => at !== index);
    const seats = this.seats.map((other) => ({ ...other }));
    const from = seat.person ? seats.findIndex(({ person }) => person === seat.person) : -1;
    if (from >= 0) seats[from] = seats[index];
    seats[index] = seat;

    // Whoever sits down brings their own rival, so a child does not inherit a parent's.
    this.#rivalPicked ||= lobby.bots.includes(seat.kind);
    const duel = from < 0 && !this.#rivalPicked ? duelOf(seats) : null;
    if (duel) duel.bot.kind = duel.person.rival ?? FIRST_RIVAL;
    return seats;
  }
}
