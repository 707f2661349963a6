// The page's end of the worker that runs Python. It holds nothing that the page cannot send again,
// so one that fails, or that is busy with something nobody wants any more, is simply replaced.

import { JobQueue } from "../job-queue.js";
import { Refusal } from "../refusal.js";

const FINISH_WITHIN_MS = 2000;
// These errors mean that the browser cannot compile Pyodide or give it enough memory.
const UNSUPPORTED = /CompileError|LinkError|SyntaxError|RangeError|out of memory/i;

/** @typedef {{ id: string, events: object[] }} Log */
/** @typedef {{ log?: Log, file?: Blob, signal?: AbortSignal }} AskOptions */

class Python {
  /** The page hears here whether somebody is waiting for Python to start. */
  onWait = (/** @type {boolean} */ _waiting) => {};
  /** The page hears here why Python could not start, or null once it has. */
  onStart = (/** @type {Refusal | null} */ _failure) => {};
  /** The page hears here how many of Python's bytes have arrived, uncompressed. */
  onProgress = (/** @type {number} */ _received) => {};
  #queue = new JobQueue();
  /** @type {Promise<Worker> | null} */
  #started = null;
  #running = false;
  /** The table that the worker has, and how many of its events. */
  #sent = { id: "", count: 0 };

  start() {
    return (this.#started ??= this.#launch());
  }

  /**
   * @param {string} route One of those in `site/host.py`.
   * @param {unknown} given
   * @param {AskOptions} [options]
   */
  async ask(route, given, { log, file, signal } = {}) {
    const bytes = file && new Uint8Array(await file.arrayBuffer());
    return this.#queue.run(async () => {
      const worker = await this.#ready();
      signal?.throwIfAborted();
      const request = JSON.stringify({ route, given, log: log && this.#unsent(log) });
      worker.postMessage({ request, file: bytes });
      const reply = JSON.parse(await this.#reply(worker, signal));
      // Python may have refused an event, which leaves the worker's table incomplete.
      if (reply.status) this.#sent.id = "";
      signal?.throwIfAborted();
      if (reply.status) throw new Refusal(reply.status, reply);
      return reply.answer;
    });
  }

  async #launch() {
    const worker = new Worker("python-worker.js", { type: "module" });
    try {
      await this.#reply(worker);
    } catch (error) {
      console.warn(error);
      const unable = typeof WebAssembly === "undefined" || UNSUPPORTED.test(String(error));
      const failure = Refusal.saying(unable ? "site.error.unable" : "site.error.start");
      this.onStart(failure);
      throw failure;
    }
    this.#running = true;
    this.onStart(null);
    return worker;
  }

  async #ready() {
    if (this.#running) return this.start();
    this.onWait(true);
    return this.start().finally(() => this.onWait(false));
  }

  /** @param {Log} log */
  #unsent({ id, events }) {
    const after = this.#sent.id === id ? this.#sent.count : 0;
    this.#sent = { id, count: events.length };
    return { after, events: events.slice(after) };
  }

  /**
   * @param {Worker} worker
   * @param {AbortSignal} [signal]
   * @returns {Promise<string>}
   */
  async #reply(worker, signal) {
    const answered = new AbortController();
    let timer = 0;
    try {
      return await new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => {
          if (data.received) this.onProgress(data.received);
          else if (data.failure) reject(new Error(data.failure));
          else resolve(data.reply);
        };
        worker.onerror = (event) => reject(new Error(event.message ?? "The worker did not load"));
        const stopSoon = () => (timer = setTimeout(() => reject(signal?.reason), FINISH_WITHIN_MS));
        signal?.addEventListener("abort", stopSoon, { signal: answered.signal });
      });
    } catch (error) {
      this.#discard(worker);
      throw error;
    } finally {
      answered.abort();
      clearTimeout(timer);
    }
  }

  /** @param {Worker} worker */
  #discard(worker) {
    worker.terminate();
    this.#started = null;
    this.#running = false;
    this.#sent.id = "";
  }
}

export const python = new Python();
