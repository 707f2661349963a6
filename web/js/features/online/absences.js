// Who has been gone, or has kept the table waiting, for so long that the others may go on.

import { changeDetector } from "../../changes.js";

// The server is asked only once a wait has lasted this long.
const AWAY_MS = 2000;
const THINKING_MS = 20_000;

export class Absences {
  /** @type {number[]} */
  #seats = [];
  /** Whether the host is absent. The host may have no seat. */
  host = false;
  #waitChanged = changeDetector();
  /** Counts the waits, so that an answer about an earlier one is dropped. */
  #wait = 0;
  #timer = 0;
  #session;
  #presence;
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /**
   * @param {import("../../table/session.js").Session} session
   * @param {import("./presence.js").Presence} presence
   * @param {AbortSignal} signal
   */
  constructor(session, presence, signal) {
    this.#session = session;
    this.#presence = presence;
    presence.watch(() => this.#follow());
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      this.#wait++;
    });
  }

  /** @param {number} seat */
  has(seat) {
    return this.#seats.includes(seat);
  }

  /**
   * Calls the listener now, and whenever the absences, presence or the table change.
   * @param {() => void} listener
   * @returns {() => void} Stops that.
   */
  watch(listener) {
    this.#listeners.add(listener);
    listener();
    return () => this.#listeners.delete(listener);
  }

  #follow() {
    const { players, changed_at, offer, waiting, yours, host, turn, ending } = this.#session.view;
    const away = this.#presence.away();
    const bots = players.map(({ bot }) => bot);
    if (this.#waitChanged([changed_at, offer?.awaited, waiting, bots, away])) {
      this.#wait++;
      this.#seats = this.#seats.filter((seat) => away?.includes(seat));
      this.host = false;
      clearTimeout(this.#timer);
      const hasSay = away && (yours.length > 0 || host);
      if (hasSay && away.length) this.#askIn(AWAY_MS);
      else if (hasSay && (offer || !(turn || ending))) this.#askIn(THINKING_MS);
    }
    this.#tell();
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
    this.#seats = absent.filter((seat) => !yours.includes(seat));
    this.host = left.host === 0;
    const running = [...left.seats, left.host].flatMap((seconds) => seconds || []);
    // A day bounds the wait, which a timer could not hold if the server's limit were huge.
    if (running.length) this.#askIn(Math.min(...running, 86_400) * 1000 + 100);
    this.#tell();
  }

  #tell() {
    for (const listener of this.#listeners) listener();
  }
}
