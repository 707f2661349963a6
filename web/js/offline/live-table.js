// One table in this tab. An event is stored before anyone sees it, or else marked as unsaved.

import { heldTable, listOnlyHere, listedTable, releaseTable } from "../held-tables.js";
import { JobQueue } from "../job-queue.js";
import { pause } from "../outages.js";
import { Refusal } from "../refusal.js";
import { recall, remember } from "../storage.js";
import { python } from "./python.js";
import { appendEvents, readEvents, removeEvents } from "./store.js";

/** A tab posts a table's id here when it has stored more of that table. */
export const otherTabs = new BroadcastChannel("torreon.tables");

export class LiveTable {
  /** @type {object[]} */
  events = [];
  /** @type {Set<TableListener>} */
  listeners = new Set();
  /** How many of the events are in the store. */
  #saved = 0;
  #queue = new JobQueue();
  #botsPlaying = false;
  #wasListed = false;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  get unsaved() {
    return this.#saved < this.events.length && !this.removed;
  }

  /** Whether it has been taken off the list of games, as another tab can do. */
  get removed() {
    const listed = Boolean(heldTable(this.id));
    this.#wasListed ||= listed;
    return this.#wasListed && !listed;
  }

  /** @param {object} opened The table's first event. */
  async open(opened) {
    await this.#queue.run(() => this.#add(opened).then(() => this.#record()));
  }

  /**
   * Asks Python about the table as the store has it now.
   * @param {string} route
   * @param {unknown} [given]
   * @param {AbortSignal} [signal]
   */
  async ask(route, given = {}, signal) {
    await this.#queue.run(() => this.#catchUp());
    return python.ask(route, given, { log: this, signal });
  }

  /**
   * @param {AbortSignal} [signal]
   * @returns {Promise<View>}
   */
  async view(signal) {
    await this.#queue.run(() => this.#catchUp().then(() => this.#record()));
    return { id: this.id, ...(await python.ask("view", {}, { log: this, signal })) };
  }

  /**
   * @param {string} command
   * @param {number} version
   */
  async command(command, version) {
    await this.#queue.run(async () => {
      let event;
      // Once another tab has come first, Python refuses the command as stale.
      do event = await python.ask("commands", { command, version }, { log: this });
      while (!(await this.#add(event)));
    });
    return this.view().finally(() => this.#startBots());
  }

  /** Shows the table to whoever watches it, and lets its bots play while they do. */
  async show() {
    if (!this.listeners.size) return;
    try {
      await this.#sendView();
      this.#startBots();
    } catch (error) {
      this.#reportFailure(error);
    }
  }

  async #sendView() {
    const view = await this.view();
    for (const listener of this.listeners) listener.view(view);
  }

  /** @param {any} error */
  #reportFailure(error) {
    for (const listener of this.listeners) listener.lost(error);
  }

  #startBots() {
    if (this.#botsPlaying) return;
    this.#botsPlaying = true;
    this.#playBots().catch((error) => this.#reportFailure(error));
  }

  async #playBots() {
    try {
      while (this.listeners.size) {
        const [began, version] = [performance.now(), this.events.length];
        const turn = await python.ask("bot", {}, { log: this });
        if (turn) await this.#playBot(turn, began);
        else if (version === this.events.length) return;
      }
    } finally {
      this.#botsPlaying = false;
    }
  }

  /**
   * @param {{ event: object, version: number, pause: number }} turn
   * @param {number} began Thinking counts as part of the pause.
   */
  async #playBot({ event, version, pause: seconds }, began) {
    await pause(began + seconds * 1000 - performance.now());
    await this.#queue.run(async () => {
      if (version === this.events.length && this.listeners.size) await this.#add(event);
    });
    await this.#sendView();
  }

  /**
   * Answers false if another tab has played on, whose events are taken instead.
   * @param {object} event
   */
  async #add(event) {
    await this.#refuseIfRemoved();
    const events = [...this.events, event];
    const stored = await appendEvents(this.id, events, this.#saved).catch(() => null);
    // With unsaved steps of its own, this tab has diverged, and its game goes on here.
    if (stored === false && !this.unsaved) {
      this.#adoptStored(await readEvents(this.id, this.#saved));
      return false;
    }
    this.events = events;
    if (stored) {
      this.#saved = events.length;
      otherTabs.postMessage(this.id);
    }
    listOnlyHere(this.id, this.#saved === 0);
    return true;
  }

  /** Brings the household's results, head starts and list of games up to date with the log. */
  async #record() {
    const { people, ...held } = heldTable(this.id) ?? { token: "" };
    if (people) {
      const event = await python.ask("identify", { people }, { log: this });
      if (!event || (await this.#add(event))) remember(`table.${this.id}`, held);
    }
    const listed = listedTable(this.id);
    if (listed?.version === this.events.length) return;
    // The games of a table that was carried over were played back then, and replace nothing.
    const carried = listed && !listed.version ? listed : null;
    const given = {
      table_id: this.id,
      since: listed?.version ?? 0,
      now: carried?.seen ?? Date.now(),
    };
    const entries = await python.ask("entries", given, { log: this });
    if (this.removed) return;
    for (const key of /** @type {(keyof HouseholdEntries)[]} */ (Object.keys(entries))) {
      if (!carried || key.startsWith("game.") || !recall(key)) remember(key, entries[key]);
    }
  }

  async #refuseIfRemoved() {
    if (!this.removed) return;
    // A step that was on its way during the removal has stored the whole game again.
    await removeEvents(this.id).catch(() => {});
    throw Refusal.saying("site.error.removed", 404);
  }

  async #catchUp() {
    await this.#refuseIfRemoved();
    if (this.unsaved) return;
    try {
      this.#adoptStored(await readEvents(this.id, this.#saved));
    } catch (error) {
      // A game that is in memory can go on without the store.
      if (!this.events.length) throw error;
    }
    if (this.events.length) return;
    this.#wasListed = false;
    releaseTable(this.id);
    throw Refusal.saying("site.error.no_table", 404);
  }

  /** @param {object[]} newer */
  #adoptStored(newer) {
    this.events = this.events.concat(newer);
    this.#saved = this.events.length;
  }
}
