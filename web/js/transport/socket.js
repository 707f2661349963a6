// A table's WebSocket. It reconnects by itself, and sends again whatever was not answered:
// a command names the version that it was made for, so it cannot act twice.

import { Refusal } from "../refusal.js";

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 5_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4_000;
const FAILURES_BEFORE_ASKING = 3;
const NO_WEBSOCKETS = 400;
const FINAL_STATUSES = [401, 403, 404];
const DATABASE_AWAY = 503;
const DATABASE_RETRY_MS = 1_000;
const LOG_LENGTH = 4;

/** @typedef {{ message: SocketCommand, resolve(view: View): void, reject(error: Error): void }} Pending */

/** @implements {TableLink} */
export class TableSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  /** @type {View | null} */
  #view = null;
  #closing = new AbortController();
  #nextId = 1;
  #retryMs = FIRST_RETRY_MS;
  #failuresToOpen = 0;
  #retryTimer = 0;
  #silenceTimer = 0;
  #pingTimer;
  #url;
  #token;
  #listener;

  /**
   * @param {string} id
   * @param {string | null} token
   * @param {TableListener} listener
   */
  constructor(id, token, listener) {
    this.#url = new URL(`api/tables/${encodeURIComponent(id)}/socket`, document.baseURI);
    this.#token = token;
    this.#listener = listener;
    this.#pingTimer = setInterval(() => this.#ask({ type: "ping" }), PING_EVERY_MS);
    const { signal } = this.#closing;
    addEventListener("online", () => this.#wake(), { signal });
    document.addEventListener("visibilitychange", () => this.#wake(), { signal });
    this.#open();
  }

  /**
   * @param {string} command
   * @param {number} version
   * @returns {Promise<View>}
   */
  command(command, version) {
    const id = this.#nextId++;
    /** @type {SocketCommand} */
    const message = { type: "command", id, version, command };
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { message, resolve, reject });
      this.#ask(message);
    });
  }

  /** @param {ClientMessage} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close() {
    this.#closing.abort();
    clearInterval(this.#pingTimer);
    this.#hangUp();
  }

  #open() {
    this.#hangUp();
    const socket = new WebSocket(this.#url.href.replace("http", "ws"));
    socket.onopen = () => {
      this.#failuresToOpen = -Infinity; // This route passes WebSockets, whatever fails later.
      this.send({ token: this.#token, changes: true });
      for (const { message } of this.#pending.values()) this.send(message);
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retryLater();
    this.#socket = socket;
    this.#view = null;
    this.#expectAnswer();
  }

  #hangUp() {
    clearTimeout(this.#retryTimer);
    this.#stopExpecting();
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #retryLater(delayMs = this.#retryMs) {
    this.#hangUp();
    this.#listener.connected(false);
    this.#retryTimer = setTimeout(() => this.#open(), delayMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    if (++this.#failuresToOpen === FAILURES_BEFORE_ASKING) this.#askWhy().catch(() => {});
  }

  // A browser does not say why a socket failed. If plain HTTP gets through, a proxy is the cause.
  async #askWhy() {
    const response = await fetch(this.#url, { signal: this.#closing.signal });
    const refusal = new Refusal(response.status, await response.json());
    if (refusal.status === NO_WEBSOCKETS && this.#failuresToOpen > 0) this.#listener.lost(refusal);
  }

  #wake() {
    if (this.#socket) this.#ask({ type: "ping" });
    else this.#open();
  }

  /** @param {ClientMessage} message */
  #ask(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.send(message);
    this.#expectAnswer();
  }

  // A sleeping phone's socket can die without ever closing; only a timeout reveals that.
  #expectAnswer() {
    this.#silenceTimer ||= setTimeout(() => this.#retryLater(), ANSWER_WITHIN_MS);
  }

  #stopExpecting() {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = 0;
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#stopExpecting();
    if (message.type === "view" || message.type === "changes") {
      const isFirst = !this.#view;
      const view = this.#follow(message);
      this.#retryMs = FIRST_RETRY_MS;
      this.#listener.connected(true);
      this.#listener.view(view, isFirst);
    } else if (message.type === "answer") {
      const view = this.#follow(message);
      this.#settle(message.id)?.resolve(view);
    } else if (message.type === "error") {
      this.#refused(message);
    } else if (message.type !== "pong") {
      this.#listener.other(message);
    }
  }

  /**
   * A patch applies to the socket's previous view. A socket's first view is always complete.
   * @param {{ view?: View, changes?: ViewChanges }} message
   */
  #follow({ view, changes }) {
    const before = this.#view;
    if (before && changes) {
      const log = [...before.log, ...changes.log].slice(-LOG_LENGTH);
      view = { ...before, ...changes, log };
    }
    if (!view) throw new Error("The server sent changes before a view.");
    return (this.#view = view);
  }

  /** @param {ErrorMessage} error */
  #refused(error) {
    if (error.id !== null && this.#pending.has(error.id)) {
      // The command stays pending, and goes again when the server can save it.
      if (error.status === DATABASE_AWAY) this.#retryLater(DATABASE_RETRY_MS);
      else this.#settle(error.id)?.reject(new Refusal(error.status, error));
    } else if (!this.#view && FINAL_STATUSES.includes(error.status)) {
      this.close();
      this.#listener.lost(new Refusal(error.status, error));
    } else {
      this.#listener.other(error);
    }
  }

  /** @param {number | null} id */
  #settle(id) {
    if (id === null) return undefined;
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    return pending;
  }
}
