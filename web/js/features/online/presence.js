// Who is connected to a table, and who is absent: gone or idle so long that the others may go on.

import { changeDetector } from "../../changes.js";

// The server is asked about absences only once a wait has lasted this long.
const AWAY_MS = 2000;
const THINKING_MS = 20_000;

export class Presence {
  spectators = 0;
  /** The host may have no seat, so their absence is kept apart. */
  hostIsAbsent = false;
  /** @type {number[] | null} It is null while this page is not connected, and so cannot know. */
  #connected = null;
  /** @type {number[]} */
  #absent = [];
  #waitChanged = changeDetector();
  /** This counts the waits, so that an answer about an earlier one is dropped. */
  #wait = 0;
  #timer = 0;
  #session;
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.#session = session;
    session.watch(() => this.#follow());
    session.on("connected", (connected) => connected || this.#learn(null, 0));
    session.on("other", ({ type, seats, spectators }) => {
      if (type === "presence") this.#learn(seats, spectators);
    });
    signal.addEventListener("abort", () => this.#endWait());
  }

  /**
   * @param {number} seat
   * @returns {"open" | "bot" | "here" | "away" | "unknown"}
   */
  status(seat) {
    const { open, bot } = this.#session.view.players[seat - 1];
    if (open || bot) return open ? "open" : "bot";
    if (!this.#connected) return "unknown";
    return this.#connected.includes(seat) ? "here" : "away";
  }

  /** @param {number} seat */
  isAbsent(seat) {
    return this.#absent.includes(seat);
  }

  /**
   * Calls the listener now, and whenever presence or the table changes.
   * @param {() => void} listener
   * @returns {() => void} A function that stops the calls.
   */
  watch(listener) {
    this.#listeners.add(listener);
    listener();
    return () => this.#listeners.delete(listener);
  }

  /**
   * @param {number[] | null} connected
   * @param {number} spectators
   */
  #learn(connected, spectators) {
    this.#connected = connected;
    this.spectators = spectators;
    this.#follow();
  }

  #follow() {
    const { players, changed_at, offer, waiting, yours, host, turn, ending } = this.#session.view;
    const connected = this.#connected;
    const owned = players.flatMap(({ open, bot, stand_in }, index) =>
      stand_in || !(open || bot) ? [index + 1] : [],
    );
    const away = connected && owned.filter((seat) => !connected.includes(seat));
    const bots = players.map(({ bot }) => bot);
    if (this.#waitChanged([changed_at, offer?.awaited, waiting, bots, away])) {
      this.#endWait();
      this.#absent = this.#absent.filter((seat) => away?.includes(seat));
      this.hostIsAbsent = false;
      const hasSay = away && (yours.length > 0 || host);
      if (hasSay && away.length) this.#askIn(AWAY_MS);
      else if (hasSay && (offer || !(turn || ending))) this.#askIn(THINKING_MS);
    }
    this.#notify();
  }

  #endWait() {
    clearTimeout(this.#timer);
    this.#wait++;
  }

  /** @param {number} ms */
  #askIn(ms) {
    this.#timer = setTimeout(() => this.#ask(), ms);
  }

  async #ask() {
    const wait = this.#wait;
    /** @type {{ seats: (number | null)[], host: number | null } | null} */
    const left = await this.#session.call("GET", "absence").catch(() => null);
    if (wait !== this.#wait) return;
    if (!left) return this.#askIn(THINKING_MS);
    const { yours } = this.#session.view;
    const absent = left.seats.flatMap((seconds, index) => (seconds === 0 ? [index + 1] : []));
    this.#absent = absent.filter((seat) => !yours.includes(seat));
    this.hostIsAbsent = left.host === 0;
    const running = [...left.seats, left.host].flatMap((seconds) => seconds || []);
    // A day bounds the wait, which a timer could not hold if the server's limit were huge.
    if (running.length) this.#askIn(Math.min(...running, 86_400) * 1000 + 100);
    this.#notify();
  }

  #notify() {
    for (const listener of this.#listeners) listener();
  }
}
