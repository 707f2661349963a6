/** Who is connected to a table, as the server last said. */
export class Presence {
  /** @type {number[] | null} Null while this page is not connected itself, and so cannot know. */
  #seats = null;
  spectators = 0;
  #session;
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {import("../../table/session.js").Session} session */
  constructor(session) {
    this.#session = session;
    session.on("view", () => this.#changed());
    session.on("connected", (connected) => connected || this.#learn(null, 0));
    session.on("other", ({ type, seats, spectators }) => {
      if (type === "presence") this.#learn(seats, spectators);
    });
  }

  /**
   * @param {number} seat
   * @returns {"open" | "bot" | "here" | "away" | "unknown"}
   */
  status(seat) {
    const { open, bot } = this.#session.view.players[seat - 1];
    if (open || bot) return open ? "open" : "bot";
    if (!this.#seats) return "unknown";
    return this.#seats.includes(seat) ? "here" : "away";
  }

  /** The seats whose owners are not connected, or null while that is not known. */
  away() {
    const connected = this.#seats;
    const owned = this.#session.view.players.flatMap(({ open, bot, stand_in }, index) =>
      stand_in || !(open || bot) ? [index + 1] : [],
    );
    return connected && owned.filter((seat) => !connected.includes(seat));
  }

  /**
   * Calls the listener now, and whenever presence or the table changes.
   * @param {() => void} listener
   * @returns {() => void} Stops that.
   */
  watch(listener) {
    this.#listeners.add(listener);
    listener();
    return () => this.#listeners.delete(listener);
  }

  /**
   * @param {number[] | null} seats
   * @param {number} spectators
   */
  #learn(seats, spectators) {
    this.#seats = seats;
    this.spectators = spectators;
    this.#changed();
  }

  #changed() {
    for (const listener of this.#listeners) listener();
  }
}
