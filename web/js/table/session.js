// This browser's link to one table: the latest view, and the way to send commands.

import { same } from "../changes.js";
import { heldTable, listedTable } from "../held-tables.js";
import { onServer, syncQuietly, takeSeat } from "../household.js";
import { JobQueue } from "../job-queue.js";
import { Refusal } from "../refusal.js";
import { transport } from "../transport/index.js";

const STALE = 409;
const MOST_TRIES = 10;
const ANSWERS = ["accept", "decline"];
const REQUESTS = /^(undo|draw|coach|rematch)\b/;
const IN_ANY_POSITION = /^(reclaim|pace)\b/;

/**
 * @typedef {object} SessionEvents
 * @property {(view: View) => void} view
 * @property {(connected: boolean) => void} connected
 * @property {(error: Error) => void} lost
 * @property {(message: any) => void} other
 */

/**
 * What a command was meant for: the game as it stood and, for an answer, the question.
 * @param {View} view
 * @param {string} command
 */
function situation({ changed_at, offer }, command) {
  if (IN_ANY_POSITION.test(command)) return [];
  return [changed_at, ANSWERS.includes(command) && offer?.version];
}

/**
 * Whether a request has left no trace: no question, no answer and no outcome.
 * @param {View} before
 * @param {View} after
 */
function hadNoEffect(before, after) {
  /** @param {View} view */
  const traces = ({ offer, closed_offer, result, number, coach }) => [
    offer?.version,
    closed_offer,
    result,
    number,
    coach,
  ];
  return after.steps >= before.steps && same(traces(before), traces(after));
}

export class Session {
  #link;
  #events = new EventTarget();
  #commands = new JobQueue();

  /**
   * @param {string} id
   * @param {AbortSignal} signal Ends the session.
   */
  static async open(id, signal) {
    if (onServer && !heldTable(id)) {
      await syncQuietly();
      // Online, this device may have come to take another seat, so it is asked first.
      if (listedTable(id)?.online === false) await takeSeat(id);
    }
    const token = heldTable(id)?.token ?? null;
    const view = await transport.call("GET", `api/tables/${id}`, { token, signal });
    signal.throwIfAborted();
    return new Session(view, token, signal);
  }

  /**
   * @param {View} view
   * @param {string | null} token
   * @param {AbortSignal} signal
   */
  constructor(view, token, signal) {
    this.id = view.id;
    this.token = token;
    this.view = view;
    this.#link = transport.connect(this.id, token, {
      view: (latest, isFirst) => this.#take(latest, isFirst),
      connected: (connected) => this.#emit("connected", connected),
      lost: (error) => this.#emit("lost", error),
      other: (message) => this.#emit("other", message),
    });
    signal.addEventListener("abort", () => this.#link.close());
    signal.addEventListener("abort", syncQuietly);
  }

  /**
   * @template {keyof SessionEvents} Name
   * @param {Name} name
   * @param {SessionEvents[Name]} listener
   */
  on(name, listener) {
    this.#events.addEventListener(name, (event) =>
      listener(/** @type {CustomEvent<never>} */ (event).detail),
    );
  }

  /**
   * Calls the listener with the current view, and with each later one.
   * @param {(view: View) => void} listener
   */
  watch(listener) {
    this.on("view", listener);
    listener(this.view);
  }

  /**
   * Sends a command meant for the game as it stands now. If the game moves on first, as it does
   * after the first of two taps, the command is dropped.
   * @param {string} command
   */
  command(command) {
    const meantFor = situation(this.view, command);
    return this.#commands.run(() => this.#deliver(command, meantFor));
  }

  /**
   * A move can overtake a command, which is then dropped, so this sends it until it takes effect.
   * @param {string} command
   * @param {(view: View) => boolean} isDone
   */
  async insist(command, isDone) {
    for (let tries = 0; tries < MOST_TRIES && !isDone(this.view); tries++)
      await this.command(command);
  }

  /**
   * A call about this table, such as `call("GET", "record")`.
   * @param {string} method
   * @param {string} path
   * @param {CallOptions} [options]
   */
  call(method, path, options) {
    const address = ["api/tables", this.id, path].filter(Boolean).join("/");
    return transport.call(method, address, { token: this.token, ...options });
  }

  /** @param {ClientMessage} message Anything but a command, such as a reaction. */
  send(message) {
    this.#link.send(message);
  }

  /**
   * @param {string} command
   * @param {unknown[]} meantFor
   */
  async #deliver(command, meantFor) {
    const before = this.view;
    if (!same(situation(before, command), meantFor)) return;
    try {
      this.#take(await this.#link.command(command, before.version));
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== STALE) throw error;
      // The request is never sent again, since it may have acted and only lost its answer.
      this.#take(await this.call("GET", ""));
      if (this.view.version === before.version) throw error;
      if (before.online && REQUESTS.test(command) && hadNoEffect(before, this.view)) {
        throw Refusal.saying("online.closed.overtaken", STALE);
      }
    }
  }

  /**
   * @param {View} view
   * @param {boolean} [isFirst] A connection's first view may be older, if the server was restored.
   */
  #take(view, isFirst = false) {
    const { version } = view;
    if (version < this.view.version && !isFirst) return;
    // A slow device that redrew for a rival's every idle command would have no time for a tap.
    const nothingNew = same(view, { ...this.view, version });
    this.view = view;
    if (nothingNew) return;
    this.#emit("view", view);
  }

  /**
   * @param {keyof SessionEvents} name
   * @param {unknown} detail
   */
  #emit(name, detail) {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
